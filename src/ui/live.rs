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
    live(move || text().into_any())
}
