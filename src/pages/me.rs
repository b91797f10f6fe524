//! The player's own things: games, settings and statistics.

use kalaha_present::Page;
use leptos::prelude::*;

use crate::{
    services::{lang, text},
    shared::{InstallOffer, SettingsOpener, page_row},
    stats::Statistics,
    ui::{Glyph, page_head},
};

#[component]
pub fn MePage() -> impl IntoView {
    let install = InstallOffer::new();
    view! {
        <div class="place">
            {page_head(Page::Me.name(lang()).into_any(), ().into_any(), Vec::new())}
            <div class="options">
                {page_row(Page::Review, Glyph::HISTORY, text().places.games().into_any())}
                {SettingsOpener::get().row()}
                {install.button()}
            </div>
            <Statistics />
            {install.directions()}
        </div>
    }
}
