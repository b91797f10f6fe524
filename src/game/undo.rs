//! *Undo*, and playing the same moves again.

use kalaha_play::GameAction;
use kalaha_present::input::Shortcut;
use leptos::prelude::*;

use super::store::GameStore;
use crate::{
    reactive::{Derived, live},
    services::{Announcer, text},
    ui::{Button, Glyph, bind_shortcut},
};

/// Binds `shortcut`, and gives what its button does.
fn step(shortcut: Shortcut, can_step: Derived<bool>, done: &'static str) -> impl Fn() + Copy {
    let (store, announcer) = (GameStore::get(), Announcer::get());
    let step = move || {
        if can_step.get_untracked() {
            store.dispatch(if shortcut == Shortcut::Undo {
                GameAction::Undo
            } else {
                GameAction::Redo
            });
            announcer.say(&format!("{done} {}", untrack(|| store.shown.describe())));
        }
    };
    bind_shortcut(shortcut, step);
    step
}

pub fn undo_button() -> AnyView {
    let (store, text) = (GameStore::get(), text().game);
    let can_undo = Derived::new(move |_| store.committed.read().person_has_moved());
    let undo = step(Shortcut::Undo, can_undo, text.undone());
    live(move || {
        let class = if store.warning.read().is_some() { "button primary" } else { "button" };
        let button = Button::new(class, text.undo(), undo).icon(Glyph::UNDO).keys("Control+Z");
        button.disabled(!can_undo.get()).view()
    })
}

/// Gives the button, for as long as there is something to play again.
pub fn redo_button() -> Callback<(), AnyView> {
    let (store, text) = (GameStore::get(), text().game);
    let can_redo = Derived::new(move |_| store.committed.read().can_redo());
    let redo = step(Shortcut::Redo, can_redo, text.redone());
    Callback::new(move |()| {
        let button = || Button::new("quiet redo", text.redo(), redo).named(text.redo());
        can_redo.get().then(|| button().icon(Glyph::REDO).keys("Control+Y").view()).into_any()
    })
}
