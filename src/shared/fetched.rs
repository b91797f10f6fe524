use leptos::prelude::*;

use crate::{platform::page, reactive::live, services::text, ui::Button};

/// Fetches some code, and then calls back whether that worked or not.
pub type Fetch = fn(Box<dyn FnOnce()>);

/// A view whose code is a download of its own. `view` gives `None` until that is there.
pub fn once_fetched(fetch: Fetch, view: Box<dyn Fn() -> Option<AnyView> + Send + Sync>) -> AnyView {
    if let Some(view) = view() {
        return view;
    }
    let has_tried = RwSignal::new(false);
    fetch(Box::new(move || _ = has_tried.try_set(true)));
    live(move || match has_tried.get() {
        true => untrack(&view).unwrap_or_else(failed),
        false => loading(),
    })
}

/// It holds the focus, which moves on to what takes its place.
fn loading() -> AnyView {
    view! { <p class="aside" role="status" tabindex="-1" data-focus-fallback>{text().app.loading()}</p> }
        .into_any()
}

/// The host may have a newer version by now, and no longer this one's files.
fn failed() -> AnyView {
    view! {
        <section class="card bad-link" role="alert">
            <p>{text().app.page_failed()}</p>
            {Button::new("button primary", text().app.retry(), page::update).view()}
        </section>
    }
    .into_any()
}
