//! The one field that takes links, positions and moves.

use kalaha_present::analysis::{Loaded, Offer, Pasted};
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
    let (outcome, last_origin) = (RwSignal::new(Pasted::default()), StoredValue::new(None));
    // The message and its offers are cleared when the board shows another position.
    let (start, said_of) =
        (Derived::new(move |_| store.read().tree().start()), StoredValue::new(None));
    effect(move || {
        if Some(start.get()) != said_of.get_value() {
            outcome.set(Pasted::default());
            last_origin.set_value(None);
        }
    });
    let notices = Notices::get();
    let show = move |pasted: Pasted| {
        notices.dismiss(&Notice::Flash(outcome.read_untracked().message.clone()));
        if pasted.loaded.is_none() {
            request_animation_frame(|| _ = focus::reveal(".import"));
        }
        if let Some(Loaded { cursor, is_new_tree, origin }) = &pasted.loaded {
            match is_new_tree {
                true => store.load(cursor),
                false => store.change(&|exploration| exploration.load(cursor.clone())),
            }
            last_origin.set_value(origin.clone());
            if let Some(field) = field.get_untracked() {
                field.set_value("");
            }
            focus::reveal(".board");
            if !dom::is_in_sight(".import [role=status]") {
                notices.show(Notice::Flash(pasted.message.clone()));
            }
        }
        said_of.set_value(Some(start.get_untracked()));
        outcome.set(pasted);
    };
    let board = move || {
        untrack(|| VariationCursor { tree: store.read().tree().clone(), path: store.read().path() })
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field.get_untracked().map(|field| field.value()).unwrap_or_default();
        show(Pasted::of(lang(), &typed, &board(), last_origin.get_value().as_deref()));
    };
    let offers = move || {
        let button = |offer: Offer| {
            let label = offer.label.clone();
            let take = move || show(Pasted::taking(lang(), &offer, &board().tree));
            Button::new("button option", &label, take).view()
        };
        outcome.get().offers.into_iter().map(button).collect_view().into_any()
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
            <p role="status" class:problem=move || outcome.read().is_problem>
                {live_text(move || outcome.read().message.clone())}
            </p>
            <div class="options">{live(offers)}</div>
            <p class="fine" id="import-examples">{text.examples()}</p>
        </form>
    }
}
