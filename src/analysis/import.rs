//! The one field that takes links, positions and moves.

use kalaha_play::link::paste::Reading;
use kalaha_present::analysis::Pasted;
use kalaha_rules::{Game, Pit};
use kalaha_teach::VariationCursor;
use leptos::{html, prelude::*};
use web_sys::SubmitEvent;

use super::store::AnalysisStore;
use crate::{
    platform::{dom, focus},
    reactive::{Derived, effect, live, live_text},
    services::{Notice, Notices, lang, text},
    ui::{Button, PasteField},
};

#[component]
pub fn Import(store: AnalysisStore) -> impl IntoView {
    let (text, field) = (text().paste, NodeRef::<html::Input>::new());
    // The outcome is kept with the place that its moves were read from.
    let outcome = RwSignal::new((Pasted::default(), Vec::new()));
    // The message and its offers are cleared when the board shows another position.
    let (start, said_of) =
        (Derived::new(move |_| store.read().tree().start()), StoredValue::new(None));
    effect(move || {
        if Some(start.get()) != said_of.get_value() {
            outcome.set(Default::default());
        }
    });
    let notices = Notices::get();
    let show = move |pasted: Pasted, from: Vec<_>| {
        if let Some(reading) = &pasted.loaded {
            load(store, reading, &from);
            if let Some(field) = field.get_untracked() {
                field.set_value("");
            }
            focus::reveal(".board");
            if !dom::is_in_sight(".import [role=status]") {
                notices.show(Notice::Flash(pasted.message.clone()));
            }
        }
        said_of.set_value(Some(start.get_untracked()));
        outcome.set((pasted, from));
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field.get_untracked().map(|field| field.value()).unwrap_or_default();
        let (shown, from) = untrack(|| (store.line().position(), store.read().path()));
        show(Pasted::of(lang(), &typed, shown), from);
    };
    let offers = move || {
        let (pasted, from) = outcome.get();
        let offer = |(label, reading): (String, Reading)| {
            let from = from.clone();
            let take = move || show(Pasted::taking(lang(), reading.clone()), from.clone());
            Button::new("button option", &label, take).view()
        };
        pasted.offers.into_iter().map(offer).collect_view().into_any()
    };
    let paste_field = PasteField {
        label: text.label(),
        action: text.load(),
        mark: "data-import",
        help: Some("import-examples"),
        field,
    };
    view! {
        <form class="paste import" on:submit=submit>
            {paste_field.view()}
            <p role="status" class:problem=move || outcome.read().0.is_problem>
                {live_text(move || outcome.read().0.message.clone())}
            </p>
            <div class="options">{live(offers)}</div>
            <p class="fine" id="import-examples">{text.examples()}</p>
        </form>
    }
}

/// Moves alone join the tree at `from`. Anything else takes its place.
fn load(store: AnalysisStore, Reading { game, cursor, start, .. }: &Reading, from: &[Pit]) {
    let joins = untrack(|| Game::from_moves(store.read().tree().start(), from))
        .is_ok_and(|before| start.is_none() && before.position() == game.start());
    if joins {
        store.change(&|exploration| exploration.go_to(from));
        store.play(&Vec::from_iter(game.moves()), usize::MAX);
    } else {
        store.load(&cursor.clone().unwrap_or(VariationCursor::of(game, usize::MAX)));
    }
}
