//! The row under the board: what just happened or what to do, and what is offered beside that.

use kalaha_play::GameAction;
use kalaha_present::{
    board::Row,
    game::{Warning, note},
};
use leptos::prelude::*;

use super::{facing, scores::tallies, store::GameStore, undo::redo_button};
use crate::{
    board::{Demo, again_offer, skip_offer, turn_line},
    reactive::{Derived, effect, live, live_text, words},
    services::{Announcer, text},
    ui::Button,
};

/// `aside` stands beside the note.
#[component]
pub fn Status(demo: Demo, aside: Option<AnyView>) -> impl IntoView {
    let (store, announcer) = (GameStore::get(), Announcer::get());
    let line = Derived::new(move |_| {
        let told = store.tip_line().or_else(|| store.shown.why());
        told.unwrap_or_else(|| note(store.shown.narrator(), &store.shown.frame.read()))
    });
    let is_decided = Derived::new(move |_| {
        let position = store.shown.frame.read().position();
        position.sure_winner().is_some() && !position.is_over()
    });
    effect(move || {
        if let Some(tip) = &*store.tip.read() {
            announcer.say(&tip.line);
        }
    });
    effect(move || {
        if let Some(warning) = &*store.warning.read() {
            announcer.say_afterwards(warning.spoken.clone());
        }
    });
    effect(move || {
        if is_decided.get() {
            announcer.say_afterwards(line.get_untracked());
        }
    });

    let class =
        move || if store.warning.read().is_some() { "seat status warning" } else { "seat status" };
    let redo = redo_button();
    // A tip or a warning needs the whole row.
    let has_room =
        Derived::new(move |_| store.tip.read().is_none() && store.warning.read().is_none());
    let on = |action: GameAction| Callback::new(move |()| store.dispatch(action.clone()));
    let watching = [
        again_offer(store.shown, on(GameAction::ShowAgain)),
        skip_offer(store.shown, on(GameAction::SkipTurn)),
    ];
    let [again, skip] = watching.map(|offer| {
        Callback::new(move |()| (!store.is_auto_finishing.get()).then(|| offer.run(())).into_any())
    });
    let offers = [redo, rush_button(store, is_decided), again, skip];
    let tallies = tallies(store);
    let tally = move || store.is_facing.get().then(|| tallies.one(Row::Near)).into_any();
    let narrator = Derived::new(move |_| store.shown.narrator());
    let note = move || match store.is_facing.get() {
        true => facing::note(store, Row::Near),
        false if let Some(Warning { heading, line, .. }) = store.warning.get() => {
            view! { <p class="note"><b>{words(heading)}</b> " " {words(line)}</p> }.into_any()
        }
        false => {
            let said = live_text(move || line.get());
            view! { <p class="note">{turn_line(store.shown, narrator)} {said}</p> }.into_any()
        }
    };
    let offers = move || {
        has_room
            .get()
            .then(|| offers.map(|offer| live(move || offer.run(()))).into_iter().collect_view())
    };
    view! {
        <div class=class>
            {live(tally)}
            {live(note)}
            {live(move || offers().into_any())}
            {live(move || demo.button())}
            {aside}
        </div>
    }
}

fn rush_button(store: GameStore, is_decided: Derived<bool>) -> Callback<(), AnyView> {
    let is_offered = Derived::new(move |_| is_decided.get() && !store.is_auto_finishing.get());
    Callback::new(move |()| {
        let rush = move || store.dispatch(GameAction::AutoFinish);
        is_offered
            .get()
            .then(|| Button::new("button gold rush", text().game.rush(), rush).view())
            .into_any()
    })
}
