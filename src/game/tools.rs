//! The quiet row under the game.

use kalaha_play::SaveSlot;
use kalaha_text::Page;
use leptos::prelude::*;

use super::{share_dialog::ShareTool, stats_dialog::StatsDialog, store::GameStore};
use crate::{
    board,
    chrome::InstallButton,
    platform::fullscreen::Fullscreen,
    route,
    services::{lang, text},
    ui::{Button, Glyph, link},
};

#[component]
pub fn Tools(fullscreen: Fullscreen) -> impl IntoView {
    let (store, text) = (GameStore::get(), text());
    let (stats, sharing) = (RwSignal::new(false), ShareTool::new(store));
    // The header has these where there is room.
    let page_link = |glyph, page: Page| {
        link("quiet narrow", Some(glyph), page.name(lang()), route::page_href(page))
    };
    let enlarge = move || {
        fullscreen.enter();
        // This button is about to be hidden.
        board::take_focus();
    };
    let other_game = match store.slot {
        Some(SaveSlot::TwoPlayers) => {
            let href = route::page_href(Page::Game);
            link("quiet", Some(Glyph::SCREEN), text.game.against_computer(), href)
        }
        _ => page_link(Glyph::PEOPLE, Page::TwoPlayers),
    };
    view! {
        <div class="tools">
            {Button::new("quiet", text.game.fullscreen(), enlarge).icon(Glyph::EXPAND).view()}
            {Button::new("quiet", text.stats.title(), move || stats.set(true)).icon(Glyph::CHART).view()}
            {sharing.button()}
            {other_game}
            {page_link(Glyph::HISTORY, Page::Review)}
            <InstallButton />
        </div>
        <StatsDialog open=stats />
        {sharing.dialog()}
    }
}
