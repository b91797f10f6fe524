//! Modal dialogs, on the browser's own `<dialog>`, which traps the focus and gives it back.

use leptos::{html, prelude::*};

use super::{Glyph, Icon};
use crate::platform::site::text;

/// `children` are built anew each time that it opens.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    Effect::new(move || match element.get() {
        Some(dialog) if is_open.get() => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // The content covers the whole element, so a press on the element itself is on the backdrop.
    let close_on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    // The event comes a moment after the closing, and by then it can be open again.
    let closed = move |event: web_sys::Event| {
        if !event_target::<web_sys::HtmlDialogElement>(&event).open() {
            open.try_set(false);
        }
    };
    view! {
        <dialog
            node_ref=element
            aria-label=title
            on:cancel=move |_: web_sys::Event| open.set(false)
            on:close=closed
            on:click=close_on_backdrop
        >
            <div class="sheet">
                <div class="sheet-head">
                    <h2>{move || is_open.get().then_some(title)}</h2>
                    <button
                        class="button round"
                        aria-label=text().app.close()
                        on:click=move |_| open.set(false)
                    >
                        <Icon glyph=Glyph::CLOSE />
                    </button>
                </div>
                {move || is_open.get().then(|| children())}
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
    #[prop(into)] on_accept: Callback<()>,
) -> impl IntoView {
    let accepted = move |_| {
        open.set(false);
        on_accept.run(());
    };
    view! {
        <Dialog open title=question>
            <p>{detail}</p>
            <div class="actions">
                <button class="button" on:click=move |_| open.set(false)>{decline}</button>
                <button class="button primary" on:click=accepted>{accept}</button>
            </div>
        </Dialog>
    }
}
