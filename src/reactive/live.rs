//! Parts of a view that follow signals. A bare closure does the same, but Leptos compiles its
//! machinery anew for each one, and these share a single copy.

use leptos::prelude::*;

pub fn live(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    boxed(Box::new(view))
}

fn boxed(view: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    IntoAny::into_any(view)
}

pub fn live_text(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    live(move || words(text()))
}

/// Text that can change. A browser's translation replaces text nodes, and one that Leptos kept
/// would freeze, so this sets its element's whole content.
pub fn words(text: String) -> AnyView {
    view! { <span prop:textContent=text></span> }.into_any()
}
