//! Today's practice, and the other ways to get better.

use kalaha_present::{Page, exercise::lessons_summary, ladder::Stars};
use leptos::prelude::*;

use crate::{
    exercise::{PuzzleBook, TodaysPractice},
    reactive::{live, live_text},
    route,
    services::{SavedProgress, SavedResults, lang, text},
    shared::{guide_row, page_row},
    ui::{Glyph, Row, page_head},
};

#[component]
pub fn SchoolPage() -> impl IntoView {
    let (progress, results, book, text) =
        (SavedProgress::get(), SavedResults::get(), PuzzleBook::new(), text().places);
    let lessons = live_text(move || lessons_summary(lang(), &progress.read()));
    let stars = live_text(move || Stars::of(&results.of_all_variants()).summary(lang()));
    let puzzles = move || {
        let row = Row {
            glyph: Glyph::TARGET,
            label: Page::Puzzles.name(lang()),
            detail: text.puzzles().into_any(),
        };
        row.link(route::puzzle_href(book.history().next(None, None), None), Box::new(|| ()))
    };
    view! {
        <div class="place">
            {page_head(Page::School.name(lang()).into_any(), ().into_any(), Vec::new())}
            <TodaysPractice />
            <h2>{text.more()}</h2>
            <div class="options">
                {page_row(Page::Lessons, Glyph::TIP, lessons)}
                {live(puzzles)}
                {page_row(Page::Ladder, Glyph::STAR, stars)}
                {page_row(Page::Openings, Glyph::FLAG, text.openings().into_any())}
                {guide_row()}
                {page_row(Page::Analysis, Glyph::BRANCH, text.analysis().into_any())}
                {page_row(Page::Solved, Glyph::CHECK, text.solved().into_any())}
            </div>
        </div>
    }
}
