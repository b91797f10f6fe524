use kalaha_present::{game::NewGameWish, words};
use kalaha_rules::{Level, Stones};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{new_game::NewGame, store::GameStore};
use crate::{
    board,
    services::{lang, text},
    ui::{Choice, segmented},
};

/// The level and the number of stones. A change of either asks for a new game.
#[component]
pub fn LevelPicker(new_game: NewGame) -> impl IntoView {
    let (store, text) = (GameStore::get(), text().game);
    let level = |level: Level| {
        Choice::new(
            words::level_name(lang(), level),
            move || store.seats().level() == Some(level),
            move || new_game.ask(NewGameWish::Level(level)),
        )
    };
    let stones = |stones: Stones| {
        Choice::new(
            &words::stones(lang(), stones.per_pit()),
            move || store.committed.read().stones() == Some(stones),
            move || new_game.ask(NewGameWish::Stones(stones)),
        )
    };
    let has_level = untrack(|| store.seats().level()).is_some();
    let levels = has_level.then(|| segmented(text.level(), Level::ALL.map(level).into()));
    let stones =
        store.slot.map(|_| segmented(text.stones_per_pit(), Stones::ALL.map(stones).into()));
    // After a click the arrow keys should reach the pits, and not pick the next level.
    let hand_focus_to_board = |event: MouseEvent| _ = (event.detail() > 0).then(board::take_focus);
    view! { <div class="picker" on:click=hand_focus_to_board>{levels} {stones}</div> }
}
