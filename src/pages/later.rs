//! The pages whose code is a download of its own, so that the first visit's board comes sooner.

use std::cell::Cell;

use kalaha_present::Page;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    analysis::AnalysisPage, friend::FriendPage, ladder::LadderPage, lessons::LessonsPage,
    me::MePage, openings::OpeningsPage, puzzles::PuzzlesPage, review::ReviewPage,
    school::SchoolPage, solved::SolvedPage, together::TogetherPage,
};
use crate::shared::once_fetched;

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
        Page::Ladder => LadderPage().into_any(),
        Page::Openings => OpeningsPage().into_any(),
        Page::Solved => SolvedPage().into_any(),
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
    once_fetched(load_later_pages, Box::new(move || LOADED.get().map(|views| views(page))))
}
