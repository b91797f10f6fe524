//! Stepping through the game, by buttons and by keys.

use kalaha_present::{input::Shortcut, review::Step};
use leptos::prelude::*;

use super::store::AnalysisStore;
use crate::{
    platform::{focus, keys},
    reactive::{Derived, live},
    services::text,
    ui::{Button, Glyph, on_shortcut},
};

fn take(store: AnalysisStore, step: Step) {
    store.change_line(&|review| review.go_to(step.target(review)));
}

/// A focused pit gets the arrows only with Shift, or while the player looks for a move. Escape
/// leaves it.
pub fn listen_for_keys(store: AnalysisStore) {
    on_shortcut(move |shortcut, event| {
        let is_on_pit = keys::comes_from(event, "[data-pit]");
        if is_on_pit && shortcut == Shortcut::Escape {
            return focus::move_to(".graph").is_some();
        }
        let is_for_board = event.shift_key() || is_on_pit && store.is_retrying.get_untracked();
        let step = Step::for_key(shortcut, keys::comes_from(event, "[role=slider]"));
        step.filter(|_| !is_for_board).map(|step| take(store, step)).is_some()
    });
}

#[component]
pub fn Steps(store: AnalysisStore) -> impl IntoView {
    let words = text().review;
    let button = move |(step, label, glyph): (Step, &'static str, Glyph)| {
        let is_there = Derived::new(move |_| step.target(&store.line()) == store.ply.get());
        live(move || {
            let button = Button::icon_only("button", glyph, label, move || take(store, step));
            button.with_tooltip().repeating().disabled(is_there.get()).view()
        })
    };
    let buttons = [
        (Step::First, words.first(), Glyph::FIRST),
        (Step::Back, words.back(), Glyph::BACK),
        (Step::Forward, words.forward(), Glyph::FORWARD),
        (Step::Last, words.last(), Glyph::LAST),
    ];
    view! { <div class="steps">{buttons.into_iter().map(button).collect_view()}</div> }
}
