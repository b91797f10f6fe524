//! Today's practice, which *Learn* opens on.

use kalaha_present::{
    Page,
    exercise::{Task, Work, todays_practice},
};
use leptos::prelude::*;

use super::puzzle_book::PuzzleBook;
use crate::{
    reactive::{live, words},
    route,
    services::{SavedMistakes, Study, lang, text},
    ui::{Glyph, Row},
};

#[component]
pub fn TodaysPractice() -> impl IntoView {
    let (book, mistakes, study) = (PuzzleBook::new(), SavedMistakes::get(), Study::get());
    study.allow_while(|| true);
    let tasks = move || {
        let tasks = todays_practice(lang(), &book.history(), &mistakes.read());
        tasks.into_iter().map(task).collect_view().into_any()
    };
    let studying =
        move || study.has_work().then(|| text().mistakes.studying().into_any()).into_any();
    view! {
        <section class="today">
            <h2>{text().places.today()}</h2>
            <p class="fine">{text().places.today_detail()} " " {live(studying)}</p>
            <ol>{live(tasks)}</ol>
        </section>
    }
}

fn task(Task { work, label, detail, is_done }: Task) -> AnyView {
    let (glyph, href) = match work {
        Work::DailyPuzzle => (Glyph::TARGET, route::page_href(Page::Puzzles)),
        Work::Mistake(id) => (Glyph::UNDO, route::practice_href(id, None)),
        Work::Lesson(lesson, step) => (Glyph::TIP, route::lesson_href(lesson, step)),
    };
    let done = is_done.then(|| words(format!("{}. ", text().lessons.is_done())));
    let detail = view! { <span class="unseen">{done}</span> {words(detail)} }.into_any();
    let row = Row { glyph: if is_done { Glyph::CHECK } else { glyph }, label, detail };
    view! { <li class=if is_done { "finished" } else { "" }>{row.link(href, Box::new(|| ()))}</li> }
        .into_any()
}
