//! The buttons under the board, and their keys.

use kalaha_play::{GameAction, SaveSlot};
use kalaha_present::{
    game::{NewGameWish, game_link},
    input::Shortcut,
};
use leptos::prelude::*;

use super::{new_game::NewGame, store::GameStore, undo::undo_button};
use crate::{
    board,
    platform::fullscreen::Fullscreen,
    reactive::live,
    route,
    services::text,
    ui::{Button, Glyph, bind_shortcut, link},
};

#[component]
pub fn Controls(new_game: NewGame, fullscreen: Fullscreen) -> impl IntoView {
    let (store, rematch, text) = (GameStore::get(), text().table.rematch(), text().game);
    let ask_tip = move || {
        if store.allows_tips.get_untracked() {
            store.dispatch(GameAction::AskTip);
        }
    };
    bind_shortcut(Shortcut::Tip, ask_tip);

    let tip_or_review = move || match store.is_over.get() {
        false if store.warning.read().is_some() => {
            Button::new("button", text.play_on(), move || store.dispatch(GameAction::PlayOn)).view()
        }
        false if !store.allows_tips.get() => ().into_any(),
        false => Button::new("button", text.tip(), ask_tip).icon(Glyph::TIP).keys("T").view(),
        true => {
            let href =
                route::link_href(&game_link(&store.committed.read(), store.shown.names.get()));
            link("button", Some(Glyph::REVIEW), text.review(), href)
        }
    };
    let new_game_button = move || {
        let is_next = store.is_over.get() && store.warning.read().is_none();
        let class = if is_next { "button primary" } else { "button" };
        let ask = move || new_game.ask(NewGameWish::default());
        let is_rematch = store.is_over.get() && store.slot == Some(SaveSlot::TwoPlayers);
        let label = if is_rematch { rematch } else { text.new_game() };
        Button::new(class, label, ask).icon(Glyph::NEW).view()
    };
    view! {
        <div class="controls">
            {undo_button()} {live(tip_or_review)} {live(new_game_button)}
            {board::fullscreen_buttons(fullscreen)}
        </div>
    }
}
