//! The row under the board: what just happened or what to do, and what is offered beside that.

use kalaha_play::GameAction;
use kalaha_present::{board::computers_last_turn, game::note};
use leptos::prelude::*;

use super::{store::GameStore, undo::redo_button};
use crate::{
    board,
    services::{Announcer, Derived, EngineClient, effect, text},
    ui::{Button, Glyph, live, live_text},
};

/// `aside` stands beside the note.
#[component]
pub fn Status(aside: Option<AnyView>) -> impl IntoView {
    let (store, announcer, engine) = (GameStore::get(), Announcer::get(), EngineClient::get());
    let line = Derived::new(move |_| match store.tip.read().as_ref() {
        Some(tip) => tip.line.clone(),
        None if store.awaits_tip.get() && !engine.has_failed() => text().game.finding_tip().into(),
        None => note(store.shown.narrator(), &store.shown.frame.read()),
    });
    let is_decided = Derived::new(move |_| {
        let position = store.shown.frame.read().position();
        position.sure_winner().is_some() && !position.is_over()
    });
    let warned = move || Some(store.warning.read().as_ref()?.line.clone());
    effect(move || store.tip.read().iter().for_each(|tip| announcer.say(&tip.line)));
    effect(move || {
        _ = warned().map(|line| announcer.say_afterwards(text().game.coach_offer(line)));
    });
    effect(move || _ = is_decided.get().then(|| announcer.say_afterwards(line.get_untracked())));

    let class =
        move || if store.warning.read().is_some() { "seat status warning" } else { "seat status" };
    let redo = redo_button();
    // A tip or a warning needs the whole row.
    let has_room =
        Derived::new(move |_| store.tip.read().is_none() && store.warning.read().is_none());
    let offers = [redo, rush_button(store, is_decided), again_button(store), skip_button(store)];
    let offers = move || {
        has_room
            .get()
            .then(|| offers.map(|offer| live(move || offer.run(()))).into_iter().collect_view())
    };
    view! {
        <div class=class>
            <p class="note">{live_text(move || warned().unwrap_or_else(|| line.get()))}</p>
            {live(move || offers().into_any())}
            {aside}
        </div>
    }
}

fn rush_button(store: GameStore, is_decided: Derived<bool>) -> Callback<(), AnyView> {
    let is_offered = Derived::new(move |_| is_decided.get() && !store.is_rushing.get());
    Callback::new(move |()| {
        let rush = move || store.dispatch(GameAction::Rush);
        is_offered
            .get()
            .then(|| Button::new("button gold rush", text().game.rush(), rush).view())
            .into_any()
    })
}

fn again_button(store: GameStore) -> Callback<(), AnyView> {
    let is_offered = Derived::new(move |_| {
        !computers_last_turn(&store.shown.frame.read(), store.seats()).is_empty()
            && !store.is_rushing.get()
    });
    Callback::new(move |()| {
        let (label, show) =
            (text().game.show_again(), move || store.dispatch(GameAction::ShowAgain));
        let button =
            || Button::new("quiet again", label, show).icon(Glyph::AGAIN).named(label).view();
        is_offered.get().then(button).into_any()
    })
}

/// A press on the board skips any sowing. A relay can be long enough to need a word of it.
fn skip_button(store: GameStore) -> Callback<(), AnyView> {
    const LONG_RELAY: usize = 3;
    let is_offered = Derived::new(move |_| {
        let scene = store.shown.frame.read().scene.filter(|_| !store.is_rushing.get());
        scene.is_some_and(|scene| scene.sowing.lifts().nth(LONG_RELAY - 1).is_some())
    });
    Callback::new(move |()| {
        let skip = move || {
            // This button is about to go.
            board::take_focus();
            store.dispatch(GameAction::Skip);
        };
        let button =
            || Button::new("quiet skip", text().house.skip(), skip).icon(Glyph::LAST).view();
        is_offered.get().then(button).into_any()
    })
}
