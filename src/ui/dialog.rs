//! Modal dialogs, on the browser's own `<dialog>`, which traps the focus and gives it back.

use leptos::{html, prelude::*};
use web_sys::{Event, HtmlDialogElement, MouseEvent};

use super::{button::Button, icon::Glyph, live::live};
use crate::services::{effect, text};

/// `children` are built anew each time that it opens.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    effect(move || match element.get() {
        Some(dialog) if is_open.get() => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // The content covers the whole element, so a press on the element itself is on the backdrop.
    let close_on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    // The event comes a moment after the closing, and by then it can be open again.
    let closed = move |event: Event| {
        if !event_target::<HtmlDialogElement>(&event).open() {
            open.try_set(false);
        }
    };
    let close = move || open.set(false);
    view! {
        <dialog
            node_ref=element
            aria-label=title
            on:cancel=move |_: Event| close()
            on:close=closed
            on:click=close_on_backdrop
        >
            <div class="sheet">
                <div class="sheet-head">
                    <h2>{live(move || is_open.get().then(|| title.into_any()).into_any())}</h2>
                    {Button::icon_only("button round", Glyph::CLOSE, text().app.close(), close).view()}
                </div>
                {live(move || is_open.get().then(|| children()).into_any())}
            </div>
        </dialog>
    }
}

/// Asks before something that cannot be taken back.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    question: &'static str,
    #[prop(into)] detail: Signal<&'static str>,
    decline: &'static str,
    accept: &'static str,
    on_accept: Callback<()>,
) -> impl IntoView {
    let accepted = move || {
        open.set(false);
        on_accept.run(());
    };
    view! {
        <Dialog open title=question>
            <p>{live(move || detail.get().into_any())}</p>
            <div class="actions">
                {Button::new("button", decline, move || open.set(false)).view()}
                {Button::new("button primary", accept, accepted).view()}
            </div>
        </Dialog>
    }
}
