//! Stepping through the game, by buttons and by keys.

use kalaha_present::review::Step;
use leptos::prelude::*;

use super::store::ReviewStore;
use crate::{
    platform::keys,
    services::text,
    ui::{Button, Glyph, live, on_shortcut},
};

fn take(store: ReviewStore, step: Step) {
    store.change(&|review| review.go_to(step.target(review)));
}

/// A focused pit keeps its own arrows.
pub fn listen_for_keys(store: ReviewStore) {
    on_shortcut(move |shortcut, event| {
        let step = Step::for_key(shortcut, keys::comes_from(event, "[role=slider]"));
        let step = step.filter(|_| !keys::comes_from(event, "[data-pit]"));
        step.map(|step| take(store, step)).is_some()
    });
}

#[component]
pub fn Steps(store: ReviewStore) -> impl IntoView {
    let words = text().review;
    let button = move |(step, label, glyph): (Step, &'static str, Glyph)| {
        let is_there = Memo::new(move |_| step.target(&store.read()) == store.ply.get());
        live(move || {
            let button = Button::icon_only("button", glyph, label, move || take(store, step));
            button.with_tooltip().disabled(is_there.get()).view()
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
