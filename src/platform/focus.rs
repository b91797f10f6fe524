//! Where the player's attention is: the keyboard's focus, which is never lost, and the scroll.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

use super::{dom, js, listeners::on_event};

/// When the focused element goes away, the first of `fallbacks` that is there gets the focus.
pub fn keep(fallbacks: &'static [&'static str]) -> Option<()> {
    let focused: Rc<RefCell<Option<Element>>> = Rc::default();
    let latest = Rc::clone(&focused);
    on_event(&document(), "focusin", move |_| *latest.borrow_mut() = document().active_element());

    let rescue = Closure::<dyn FnMut()>::new(move || {
        let is_gone = focused.borrow_mut().take_if(|element| !element.is_connected()).is_some();
        if is_gone {
            take_refuge(fallbacks);
        }
    });
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    let observer = MutationObserver::new(rescue.into_js_value().unchecked_ref()).ok()?;
    observer.observe_with_options(&document(), &changes).ok()
}

/// It looks again a frame later, since a new page may not have its best fallback yet.
fn take_refuge(fallbacks: &'static [&'static str]) {
    let take_best = move || _ = fallbacks.iter().copied().find_map(move_to);
    take_best();
    let taken = document().active_element();
    request_animation_frame(move || {
        if document().active_element() == taken {
            take_best();
        }
    });
}

/// Scrolls just far enough to show the first match of `selector`.
pub fn reveal(selector: &str) -> Option<()> {
    let element = dom::find(selector)?;
    js::call(&element, "scrollIntoView", &[js::object(&[("block", "nearest".into())])])
        .ok()
        .map(drop)
}

pub fn reveal_from_top(selector: &str) {
    if let Some(element) = dom::find(selector) {
        element.scroll_into_view();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn is_in(selector: &str) -> bool {
    dom::find(&format!("{selector} :focus")).is_some()
}

/// Focuses the first match of `selector`, without scrolling to it.
pub fn move_to(selector: &str) -> Option<()> {
    let element: HtmlElement = dom::find(selector)?.dyn_into().ok()?;
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok()
}
