//! The analysis board on a page of its own.

use kalaha_play::link::paste;
use kalaha_present::{Page, analysis::compass_names};
use kalaha_rules::{Game, Position, Seats};
use kalaha_teach::Review;
use leptos::prelude::*;

use super::{
    import::Import, layout::AnalysisLayout, lines::Lines, place::Home, play_on::PlayOn,
    setup::SetupDialog, store::AnalysisStore,
};
use crate::{
    reactive::{Derived, live},
    services::{lang, text},
    shared::Sharer,
    ui::{Button, Glyph, page_head},
};

/// `start` is for an address that holds no position.
#[component]
pub fn AnalysisView(start: Position) -> impl IntoView {
    let main = Review::new(Game::new(start), Seats::TWO_PEOPLE, 0);
    let store = AnalysisStore::new(Home::Board(start), main, compass_names(lang()));
    let (sharer, is_setting_up, text) = (Sharer::get(), RwSignal::new(false), text());
    let share = move || sharer.share_url(store.url());
    let buttons = [
        Button::icon_only("button round", Glyph::TURN, text.analysis.turn_board(), move || {
            store.turn_board();
        })
        .with_tooltip(),
        Button::icon_only("button round", Glyph::SHARE, text.game.share(), share).with_tooltip(),
        Button::new("button", text.analysis.set_up(), move || is_setting_up.set(true)),
    ];
    let copy = move |label, write: fn(AnalysisStore) -> String| {
        let copy = move || sharer.copy(untrack(|| write(store)), text.analysis.copied());
        Button::new("button", label, copy).view()
    };
    let has_variations = Derived::new(move |_| store.read().tree().branches().nth(1).is_some());
    let copy_tree = move || {
        let write = |store: AnalysisStore| paste::write_tree(store.read().tree());
        has_variations.get().then(|| copy(text.analysis.copy_tree(), write)).into_any()
    };
    let title = Page::Analysis.name(lang()).into_any();
    view! {
        <div class="analysis">
            {page_head(title, text.analysis.intro().into_any(), buttons.map(Button::view).into())}
            <AnalysisLayout store><Lines store /></AnalysisLayout>
            <div class="workbench">
                <Import store />
                <div class="actions">
                    {copy(text.analysis.copy_position(), |it| paste::write(&Game::new(it.line().position())))}
                    {copy(text.analysis.copy_line(), |it| paste::write(it.line().game()))}
                    {live(copy_tree)}
                </div>
            </div>
            <PlayOn store />
            <SetupDialog store open=is_setting_up />
        </div>
    }
}
