//! The ways to get better.

use kalaha_present::{Page, exercise::lessons_summary};
use leptos::prelude::*;

use crate::{
    exercise::MistakesCard,
    reactive::live_text,
    services::{SavedProgress, lang, text},
    shared::{guide_row, page_row},
    ui::{Glyph, page_head},
};

#[component]
pub fn SchoolPage() -> impl IntoView {
    let (progress, text) = (SavedProgress::get(), text().places);
    let lessons = live_text(move || lessons_summary(lang(), &progress.read()));
    view! {
        <div class="place">
            {page_head(Page::School.name(lang()).into_any(), ().into_any(), Vec::new())}
            <div class="options">
                {page_row(Page::Lessons, Glyph::TIP, lessons)}
                {page_row(Page::Puzzles, Glyph::TARGET, text.puzzles().into_any())}
                {guide_row()}
                {page_row(Page::Analysis, Glyph::BRANCH, text.analysis().into_any())}
            </div>
            <MistakesCard />
        </div>
    }
}
