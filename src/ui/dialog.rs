//! Modal dialogs, on the browser's own `<dialog>`, which traps the focus and gives it back.

use leptos::{html, prelude::*};
use web_sys::{Event, HtmlDialogElement, MouseEvent, PointerEvent};

use super::{button::Button, icon::Glyph};
use crate::{
    reactive::{Derived, effect, live, live_text, words},
    services::{History, Notices, text},
};

/// `children` are built anew each time that it opens.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let is_open = Derived::new(move |_| open.get());
    let notices = Notices::get();
    effect(move || {
        match element.get() {
            Some(dialog) if is_open.get() => drop(dialog.show_modal()),
            Some(dialog) => dialog.close(),
            None => {}
        }
        notices.keep_on_top(None);
    });
    on_cleanup(move || {
        let dialog = element.try_get_untracked().flatten();
        notices.keep_on_top(dialog.as_deref().map(AsRef::as_ref));
    });
    History::get().close_on_back(is_open, Callback::new(move |()| open.set(false)));
    // The content covers the whole element, so a press on the element itself is on the backdrop.
    // A selection that is dragged in or out ends in such a click too.
    let is_on_backdrop = StoredValue::new(false);
    let on_itself = |event: &Event| event.target() == event.current_target();
    let pressed = move |event: PointerEvent| is_on_backdrop.set_value(on_itself(&event));
    let lifted = move |event: PointerEvent| *is_on_backdrop.write_value() &= on_itself(&event);
    let close_on_backdrop = move |event: MouseEvent| {
        if is_on_backdrop.get_value() && on_itself(&event) {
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
            on:pointerdown=pressed
            on:pointerup=lifted
            on:click=close_on_backdrop
        >
            <div class="sheet">
                <div class="sheet-head">
                    <h2>{live(move || is_open.get().then(|| words(title.into())).into_any())}</h2>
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
            <p>{live_text(move || detail.get().into())}</p>
            <div class="actions">
                {Button::new("button", decline, move || open.set(false)).view()}
                {Button::new("button primary", accept, accepted).view()}
            </div>
        </Dialog>
    }
}
