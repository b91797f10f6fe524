//! Two people across from each other: each has a row with their own name, points and messages.

use kalaha_present::{board::Row, game};
use leptos::prelude::*;

use super::store::GameStore;
use crate::{
    board::turn_line,
    reactive::{Derived, live, live_text, words},
};

/// What the player on `row` is told.
pub fn note(store: GameStore, row: Row) -> AnyView {
    let side = move || store.shown.orientation.get().side(row);
    let narrator = move || store.shown.narrator().addressing(side());
    let result = Derived::new(move |_| narrator().result(&store.shown.frame.read().position()));
    let line = move || {
        let frame = store.shown.frame.read();
        let tip = store.tip_line().filter(|_| frame.position().turn() == Some(side()));
        tip.or_else(|| store.shown.why()).unwrap_or_else(|| game::note(narrator(), &frame))
    };
    let heading =
        move || result.get().map(|it| view! { <b class="verdict">{words(it)} " "</b> }).into_any();
    view! { <p class="note">{live(heading)} {turn_line(store.shown, Derived::new(move |_| narrator()))} {live_text(line)}</p> }.into_any()
}
