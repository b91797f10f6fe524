use kalaha_play::Opponent;
use kalaha_rules::{Level, Stones};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{fields::Segmented, game_view::NewGame};
use crate::{
    platform::{focus, site::text},
    store::GameStore,
    wording,
};

/// The level and the number of stones. A change of either asks for a new game.
#[component]
pub fn LevelPicker(new_game: NewGame) -> impl IntoView {
    let (store, text) = (GameStore::get(), text().game);
    let levels = untrack(|| store.opponent().level()).map(|first| {
        view! {
            <Segmented<Level>
                legend=text.level()
                options=Level::ALL.map(|level| (level, wording::level_name(level).into())).into()
                value=Signal::derive(move || store.opponent().level().unwrap_or(first))
                on_pick=move |level| new_game.ask(Some(Opponent::Computer(level)), None)
            />
        }
    });
    let stones = store.slot.is_some().then(|| {
        view! {
            <Segmented<Stones>
                legend=text.stones_per_pit()
                options=Stones::ALL.map(|stones| (stones, wording::stones(stones.per_pit()))).into()
                value=Signal::derive(move || store.stones())
                on_pick=move |stones| new_game.ask(None, Some(stones))
            />
        }
    });
    // After a click the arrow keys should reach the pits, and not pick the next level.
    let hand_focus_to_board =
        |event: MouseEvent| _ = (event.detail() > 0).then(|| focus::move_to(focus::BOARD));
    view! { <div class="picker" on:click=hand_focus_to_board>{levels} {stones}</div> }
}
