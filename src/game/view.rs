//! A whole game on the page, bound to the [`GameStore`] in context.

use kalaha_play::GameAction;
use kalaha_present::board::{Invitation, Movers};
use kalaha_rules::{Rules, Variant};
use leptos::prelude::*;

use super::{
    controls::Controls,
    new_game::{ConfirmNewGame, NewGame},
    scores::Scores,
    status::Status,
    store::GameStore,
    tools::Tools,
};
use crate::{
    board::{Board, Demo},
    platform::{fullscreen::Fullscreen, storage},
    reactive::{Derived, effect, live},
    services::{History, Study, WishedGame},
    shared::{PlayedVariant, given_rules, rules_tag},
};

/// `children` stand beside the note under the board.
#[component]
pub fn GameView(
    #[prop(optional)] is_first_visit: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let store = GameStore::get();
    let (fullscreen, new_game) = (Fullscreen::new(), NewGame::new(store));

    let leave_fullscreen = Callback::new(move |()| fullscreen.exit());
    History::get().close_on_back(Derived::new(move |_| fullscreen.is_on()), leave_fullscreen);

    Study::get().allow_while(move || store.is_over.get());

    // The first finished game is the first thing worth keeping.
    let mut was_playing = false;
    effect(move || {
        if store.is_over.get() && was_playing && store.slot.is_some() {
            storage::persist_quietly();
        }
        was_playing = !store.is_over.get();
    });

    PlayedVariant::follow(store.variant);
    let house = RwSignal::new(false);
    let change_rules = store.slot.map(|_| Callback::new(move |()| house.set(true)));
    let tag = move || match store.variant.get() {
        Variant::STANDARD => given_rules(Rules::STANDARD),
        variant => rules_tag(variant, change_rules),
    };
    let invitation = move || {
        let game = store.committed.read();
        match Invitation::before_first_move(&game.game, game.seats) {
            _ if store.tip.read().is_some() => Invitation::None,
            Invitation::Light if is_first_visit => Invitation::Hand,
            invitation => invitation,
        }
    };
    let wished = WishedGame::get();
    effect(move || {
        if let Some(wish) = wished.take() {
            new_game.ask(wish);
        }
    });
    let demo = Demo::new(store.shown, Derived::new(move |_| store.reason()));
    let hint = move || store.tip.read().as_ref().map(|tip| tip.pit).filter(|_| !demo.is_playing());
    let skip = move |()| {
        if !demo.stop() {
            store.dispatch(GameAction::Skip);
        }
    };
    view! {
        {live(tag)}
        <section class="table game" class:facing=move || store.is_facing.get()>
            <Scores new_game />
            <Board
                game=demo.shown
                movers=Movers::PeopleHere
                thinking=Derived::new(move |_| store.awaits_computer.get() || demo.is_playing())
                hint=Signal::derive(hint)
                marks=Signal::derive(move || demo.marks())
                numbered=Signal::derive(move || store.names_a_pit())
                invitation=Signal::derive(invitation)
                on_play=move |pit| store.dispatch(GameAction::Play(pit))
                on_skip=Callback::new(skip)
            />
            <Status demo aside=children.map(|children| children()) />
            <Controls new_game fullscreen />
        </section>
        <Tools fullscreen new_game house />
        <ConfirmNewGame new_game />
    }
}
