//! Finding elements.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn around_target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
