//! Where the player's attention is: the keyboard's focus, which is never lost, and the scroll.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

use super::{js, observe::on_event};

/// The one pit that Tab stops at.
pub const BOARD: &str = ".pit[tabindex='0']";
/// Where focus goes instead, best first.
const REFUGES: [&str; 4] = ["dialog[open] button", "[data-refuge]", BOARD, "main"];

pub fn keep() -> Option<()> {
    let focused: Rc<RefCell<Option<Element>>> = Rc::default();
    let latest = Rc::clone(&focused);
    on_event(&document(), "focusin", move |_| *latest.borrow_mut() = document().active_element());

    let rescue = Closure::<dyn FnMut()>::new(move || {
        let is_gone = focused.borrow_mut().take_if(|element| !element.is_connected()).is_some();
        if is_gone {
            REFUGES.into_iter().find_map(move_to);
        }
    });
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    let observer = MutationObserver::new(rescue.into_js_value().unchecked_ref()).ok()?;
    observer.observe_with_options(&document(), &changes).ok()
}

/// Scrolls just far enough to show the first match of `selector`.
pub fn reveal(selector: &str) -> Option<()> {
    let element = document().query_selector(selector).ok()??;
    js::call(&element, "scrollIntoView", &[js::object(&[("block", "nearest".into())])])
        .ok()
        .map(drop)
}

/// Focuses the first match of `selector`, without scrolling to it.
pub fn move_to(selector: &str) -> Option<()> {
    let element: HtmlElement = document().query_selector(selector).ok()??.dyn_into().ok()?;
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok()
}
