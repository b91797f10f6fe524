//! Listeners that last as long as the component that made them.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, EventTarget, ResizeObserver};

/// Drops `guard` when the current component goes away.
pub(super) fn hold<T: 'static>(guard: T) {
    StoredValue::new_local(guard);
}

pub fn on_event(target: &EventTarget, name: &'static str, handle: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    hold(EventListener::new_with_options(target, name, options, handle));
}

/// `handle` hears of the event before any element does.
pub fn on_captured_event(
    target: &EventTarget,
    name: &'static str,
    handle: impl FnMut(&Event) + 'static,
) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    hold(EventListener::new_with_options(target, name, options, handle));
}

/// Scrolling does not wait for `handle`, which cannot prevent anything.
pub fn on_passive_event(
    target: &EventTarget,
    name: &'static str,
    handle: impl FnMut(&Event) + 'static,
) {
    hold(EventListener::new(target, name, handle));
}

/// Calls `handle` before the first paint of `elements`, and whenever one changes size.
pub fn on_resize(elements: &[Element], handle: impl FnMut() + 'static) {
    struct Watch(ResizeObserver, #[expect(dead_code, reason = "kept alive")] Closure<dyn FnMut()>);

    impl Drop for Watch {
        fn drop(&mut self) {
            self.0.disconnect();
        }
    }

    let handle = Closure::<dyn FnMut()>::new(handle);
    if let Ok(observer) = ResizeObserver::new(handle.as_ref().unchecked_ref()) {
        elements.iter().for_each(|element| observer.observe(element));
        hold(Watch(observer, handle));
    }
}
