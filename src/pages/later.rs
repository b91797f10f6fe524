//! The pages whose code is a download of its own, so that the first visit's board comes sooner.

use std::cell::Cell;

use kalaha_text::Screen;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    analysis::AnalysisPage, friend::FriendPage, lessons::LessonsPage, puzzles::PuzzlesPage,
    review::ReviewPage,
};
use crate::{
    platform::page,
    services::text,
    ui::{Button, live},
};

type Views = fn(Screen) -> AnyView;

thread_local! {
    static LOADED: Cell<Option<Views>> = const { Cell::new(None) };
}

/// What only this reaches goes into the other download.
#[wasm_split(later_pages, fallible)]
fn fetch_views() -> Result<Views, SplitLoaderError> {
    Ok(|screen| match screen {
        Screen::Lessons => LessonsPage().into_any(),
        Screen::Puzzles => PuzzlesPage().into_any(),
        Screen::Friend => FriendPage().into_any(),
        Screen::Analysis => AnalysisPage().into_any(),
        _ => ReviewPage().into_any(),
    })
}

/// Calls `done` when the pages are there, or could not be fetched.
pub fn load_later_pages(done: Box<dyn FnOnce()>) {
    spawn_local(async move {
        LOADED.set(fetch_views().await.ok());
        done();
    });
}

pub(super) fn later_page(screen: Screen) -> AnyView {
    if let Some(views) = LOADED.get() {
        return views(screen);
    }
    let has_tried = RwSignal::new(false);
    load_later_pages(Box::new(move || _ = has_tried.try_set(true)));
    live(move || match (has_tried.get(), LOADED.get()) {
        (_, Some(views)) => untrack(|| views(screen)),
        // It holds the focus, which moves on to the page when that takes its place.
        (false, None) => view! {
            <p class="aside" role="status" tabindex="-1" data-refuge>{text().app.loading()}</p>
        }
        .into_any(),
        // The host may have a newer version by now, and no longer this one's files.
        (true, None) => view! {
            <section class="card bad-link" role="alert">
                <p>{text().app.page_failed()}</p>
                {Button::new("button primary", text().app.retry(), page::update).view()}
            </section>
        }
        .into_any(),
    })
}
