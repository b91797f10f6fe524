//! The buttons under the board, and their keys.

use kalaha_play::GameAction;
use kalaha_present::game::{NewGameWish, game_link};
use leptos::prelude::*;

use super::{new_game::NewGame, store::GameStore};
use crate::{
    platform::fullscreen::Fullscreen,
    route,
    services::{Announcer, text},
    ui::{Button, Glyph, link, live, on_tip_and_undo},
};

#[component]
pub fn Controls(new_game: NewGame, fullscreen: Fullscreen) -> impl IntoView {
    let (store, announcer, text) = (GameStore::get(), Announcer::get(), text().game);
    let can_undo = Memo::new(move |_| store.committed.read().person_has_moved());
    let undo = move || {
        if can_undo.get_untracked() {
            store.dispatch(GameAction::Undo);
            announcer.say(&format!("{} {}", text.undone(), untrack(|| store.shown.describe())));
        }
    };
    let ask_tip = move || store.dispatch(GameAction::AskTip);
    on_tip_and_undo(ask_tip, undo);

    let undo_button = move || {
        let button = Button::new("button", text.undo(), undo).icon(Glyph::UNDO).keys("Control+Z");
        button.disabled(!can_undo.get()).view()
    };
    let tip_or_review = move || match store.is_over.get() {
        false => Button::new("button", text.tip(), ask_tip).icon(Glyph::TIP).keys("T").view(),
        true => {
            let href = route::link_href(&game_link(&store.committed.read()));
            link("button", Some(Glyph::REVIEW), text.review(), href)
        }
    };
    let new_game_button = move || {
        let class = if store.is_over.get() { "button primary" } else { "button" };
        let ask = move || new_game.ask(NewGameWish::Same);
        Button::new(class, text.new_game(), ask).icon(Glyph::NEW).view()
    };
    let leave_fullscreen = move || {
        let button = Button::new("button", text.leave_fullscreen(), move || fullscreen.exit());
        let button = button.icon(Glyph::SHRINK).named(text.leave_fullscreen_label());
        fullscreen.is_on().then(|| button.view()).into_any()
    };
    view! {
        <div class="controls">
            {live(undo_button)} {live(tip_or_review)} {live(new_game_button)}
            {live(leave_fullscreen)}
        </div>
    }
}
