//! Some people double-click everything. When the first half opens or closes a dialog, the second
//! lands on whatever is there now, and must not press it.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, UiEvent};

pub fn drop_stray_second_halves() {
    let mut first: Option<Element> = None;
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "click", options, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let pressed = target.and_then(|it| it.closest("a, button, label, dialog").ok()?);
        match event.dyn_ref().map(UiEvent::detail) {
            Some(1) => first = pressed,
            Some(2) if pressed != first => {
                event.prevent_default();
                event.stop_propagation();
            }
            _ => {}
        }
    })
    .forget();
}
