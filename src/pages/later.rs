//! The pages whose code is a download of its own, so that the first visit's board comes sooner.

use std::cell::Cell;

use kalaha_present::Page;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    analysis::AnalysisPage, friend::FriendPage, lessons::LessonsPage, me::MePage,
    puzzles::PuzzlesPage, review::ReviewPage, school::SchoolPage, together::TogetherPage,
};
use crate::{platform::page, reactive::live, services::text, ui::Button};

type Views = fn(Page) -> AnyView;

thread_local! {
    static LOADED: Cell<Option<Views>> = const { Cell::new(None) };
}

/// What only this reaches goes into the other download.
#[wasm_split(later_pages, fallible)]
fn fetch_views() -> Result<Views, SplitLoaderError> {
    Ok(|page| match page {
        Page::Lessons => LessonsPage().into_any(),
        Page::Puzzles => PuzzlesPage().into_any(),
        Page::Friend => FriendPage().into_any(),
        Page::Analysis => AnalysisPage().into_any(),
        Page::Review => ReviewPage().into_any(),
        Page::Together => TogetherPage().into_any(),
        Page::School => SchoolPage().into_any(),
        Page::Me => MePage().into_any(),
        // These come with the first download.
        Page::Game | Page::TwoPlayers => ().into_any(),
    })
}

/// Calls `done` when the pages are there, or could not be fetched.
pub fn load_later_pages(done: Box<dyn FnOnce()>) {
    spawn_local(async move {
        LOADED.set(fetch_views().await.ok());
        done();
    });
}

pub(super) fn later_page(page: Page) -> AnyView {
    if let Some(views) = LOADED.get() {
        return views(page);
    }
    let has_tried = RwSignal::new(false);
    load_later_pages(Box::new(move || _ = has_tried.try_set(true)));
    live(move || {
        match (has_tried.get(), LOADED.get()) {
        (_, Some(views)) => untrack(|| views(page)),
        // It holds the focus, which moves on to the page when that takes its place.
        (false, None) => view! {
            <p class="aside" role="status" tabindex="-1" data-focus-fallback>{text().app.loading()}</p>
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
    }
    })
}
