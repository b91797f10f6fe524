//! Key presses, wherever the focus is.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{dom, listeners::on_event};

/// Offers each key press to `handle`, which tells whether it used it. Dialogs and text fields
/// keep their keys.
pub fn on_key(handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
    listen(Box::new(handle));
}

fn listen(handle: Box<dyn Fn(&KeyboardEvent) -> bool>) {
    on_event(&window(), "keydown", move |event| {
        // Autofill sends a `keydown` that has no key.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_taken = event.default_prevented()
            || dom::find("dialog[open]").is_some()
            || comes_from(event, "textarea, select, [contenteditable], input:not([type=radio])");
        if !is_taken && handle(event) {
            event.prevent_default();
        }
    });
}

pub fn comes_from(event: &KeyboardEvent, selector: &str) -> bool {
    dom::around_target(event, selector).is_some()
}
