//! Keys that work wherever the focus is.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::observe::on_event;

/// Offers each key press to `handle`, which tells whether it used it. Dialogs and text fields
/// keep their keys.
pub fn on_key(handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
    on_event(&window(), "keydown", move |event| {
        // Autofill sends a `keydown` that has no key.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_taken = event.default_prevented()
            || matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
            || comes_from(event, "textarea, select, [contenteditable], input:not([type=radio])");
        if !is_taken && handle(event) {
            event.prevent_default();
        }
    });
}

/// The key in lower case, unless it is part of one of the browser's own shortcuts.
pub fn plain_key(event: &KeyboardEvent) -> Option<String> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
    is_plain.then(|| event.key().to_ascii_lowercase())
}

pub fn is_undo(event: &KeyboardEvent) -> bool {
    (event.ctrl_key() || event.meta_key())
        && !(event.shift_key() || event.alt_key())
        && event.key().eq_ignore_ascii_case("z")
}

pub fn comes_from(event: &KeyboardEvent, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|element| element.matches(selector).unwrap_or_default())
}
