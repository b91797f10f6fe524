//! Finding elements.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn find_all(selector: &str) -> Vec<Element> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

/// Whether half of the first match is on the screen, or it fills half of that.
pub fn is_in_sight(selector: &str) -> bool {
    let screen = window().inner_height().ok().and_then(|it| it.as_f64()).unwrap_or_default();
    find(selector).map(|element| element.get_bounding_client_rect()).is_some_and(|bounds| {
        bounds.bottom().min(screen) - bounds.top().max(0.0) >= bounds.height().min(screen) / 2.0
    })
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn around_target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
