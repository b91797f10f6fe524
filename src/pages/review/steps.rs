//! Stepping through the game, by buttons and by keys.

use leptos::prelude::*;

use super::store::ReviewStore;
use crate::{
    components::{Glyph, Icon},
    platform::{keys, site::text},
};

#[derive(Clone, Copy)]
enum Step {
    First,
    Back,
    Forward,
    Last,
}

impl Step {
    fn target(self, store: ReviewStore) -> usize {
        match self {
            Self::First => 0,
            Self::Back => store.ply.get().saturating_sub(1),
            Self::Forward => store.plies.min(store.ply.get() + 1),
            Self::Last => store.plies,
        }
    }

    fn take(self, store: ReviewStore) {
        store.go_to(untrack(|| self.target(store)));
    }
}

/// Left and right work anywhere but on a pit. The graph also has a slider's other keys.
pub(super) fn listen_for_keys(store: ReviewStore) {
    keys::on_key(move |event| {
        let on_graph = keys::comes_from(event, "[role=slider]");
        let step = match (keys::plain_key(event).as_deref(), on_graph) {
            _ if keys::comes_from(event, "[data-pit]") => return false,
            (Some("arrowleft"), _) | (Some("arrowdown"), true) => Step::Back,
            (Some("arrowright"), _) | (Some("arrowup"), true) => Step::Forward,
            (Some("home"), true) => Step::First,
            (Some("end"), true) => Step::Last,
            _ => return false,
        };
        step.take(store);
        true
    });
}

#[component]
pub(super) fn Steps(store: ReviewStore) -> impl IntoView {
    let words = text().review;
    let button = move |(step, label, strokes): (Step, &'static str, &'static str)| {
        view! {
            <button
                class="button"
                aria-label=label
                title=label
                aria-disabled=move || (step.target(store) == store.ply.get()).then_some("true")
                on:click=move |_| step.take(store)
            >
                <Icon glyph=Glyph(strokes) />
            </button>
        }
    };
    let buttons = vec![
        (Step::First, words.first(), "M6 5v14M18 5l-7 7 7 7"),
        (Step::Back, words.back(), "M15 5l-7 7 7 7"),
        (Step::Forward, words.forward(), "M9 5l7 7-7 7"),
        (Step::Last, words.last(), "M18 5v14M6 5l7 7-7 7"),
    ];
    view! { <div class="steps">{buttons.into_iter().map(button).collect_view()}</div> }
}
