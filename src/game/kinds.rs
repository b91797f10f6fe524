//! The kinds of game: where each comes from, and what is said around it.

use kalaha_play::SaveSlot;
use kalaha_present::Page;
use kalaha_rules::{Computer, Position};
use leptos::prelude::*;

use super::{store::GameStore, view::GameView};
use crate::{
    reactive::live,
    route::{self, Address},
    services::{SavedGames, SavedProgress, text},
    ui::link,
};

#[component]
pub fn OrdinaryGame() -> impl IntoView {
    let games = SavedGames::get();
    let store = GameStore::provide(games.resume(SaveSlot::Ordinary));
    let is_first_visit = !games.has_saved(SaveSlot::Ordinary);
    let knows_no_rule = untrack(|| SavedProgress::get().read().lessons.is_empty());
    let offer = move || {
        let is_offered = is_first_visit && knows_no_rule && store.is_untouched();
        let href = route::page_href(Page::Lessons);
        is_offered.then(|| link("quiet offer", None, text().game.lesson_offer(), href)).into_any()
    };
    view! { <GameView is_first_visit>{live(offer)}</GameView> }
}

#[component]
pub fn TwoPlayerGame() -> impl IntoView {
    GameStore::provide(SavedGames::get().resume(SaveSlot::TwoPlayers));
    view! { <GameView /> }
}

/// Without a `computer`, the saved choice applies.
#[component]
pub fn PositionGame(position: Position, computer: Option<Computer>) -> impl IntoView {
    let address = Address::get();
    let live_game =
        SavedGames::get().resume_from(position, computer, untrack(|| address.resumed_game()));
    let (store, text) = (GameStore::provide(live_game), text().game);
    // The link alone starts anew. A reload, Back and the other language find this very game.
    address.keep_up(move || {
        let key = store.key.get().filter(|key| address.resumed_game() != Some(*key))?;
        Some(address.resuming(key))
    });
    let briefly = move || {
        let note = || view! { <p class="fine set-position">{text.from_position_briefly()}</p> };
        store.is_untouched().then(|| note().into_any()).into_any()
    };
    view! {
        <GameView>{live(briefly)}</GameView>
        <p class="aside">
            {text.from_position()} " "
            {link("quiet", None, text.to_own_game(), route::page_href(Page::Game))}
        </p>
    }
}
