//! The ways to play a person, and the games with friends.

use kalaha_present::Page;
use leptos::prelude::*;

use crate::{
    friend::{FriendGames, code_field, paste_field},
    services::{lang, text},
    shared::page_row,
    ui::{Glyph, page_head},
};

#[component]
pub fn TogetherPage() -> impl IntoView {
    let text = text().places;
    view! {
        <div class="place">
            {page_head(Page::Together.name(lang()).into_any(), ().into_any(), Vec::new())}
            <div class="options">
                {page_row(Page::TwoPlayers, Glyph::SCREEN, text.here().into_any())}
                {page_row(Page::Friend, Glyph::SEND, text.far_away().into_any())}
            </div>
            {code_field(true)}
            <FriendGames />
            {paste_field()}
        </div>
    }
}
