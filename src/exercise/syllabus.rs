//! The list of all the lessons.

use kalaha_present::exercise::lesson_title;
use kalaha_teach::Lesson;
use leptos::prelude::*;

use crate::{
    reactive::{Derived, live},
    route,
    services::{SavedProgress, lang, text},
};

#[component]
pub fn Syllabus(current: Derived<Lesson>) -> impl IntoView {
    let (progress, words) = (SavedProgress::get(), text().lessons);
    let entry = move |&lesson: &Lesson| {
        let is_done = progress.read().lessons.contains(lesson.slug());
        view! {
            <li>
                <a href=route::lesson_href(lesson, 0) aria-current=(current.get() == lesson).then_some("step")>
                    {lesson_title(lang(), lesson)}
                    " "
                    <span class="done">{is_done.then(|| words.is_done().into_any())}</span>
                </a>
            </li>
        }
        .into_any()
    };
    let chapter = |title: &'static str, lessons: &'static [Lesson]| {
        live(move || {
            view! { <div><h2>{title}</h2><ol>{lessons.iter().map(entry).collect_view()}</ol></div> }
                .into_any()
        })
    };
    view! {
        <nav class="syllabus" aria-label=words.all()>
            {chapter(words.rules(), &Lesson::RULES)}
            {chapter(words.tips(), &Lesson::TIPS)}
            {chapter(words.thumbs(), &Lesson::THUMBS)}
            {chapter(text().house.title(), &Lesson::HOUSE_RULES)}
        </nav>
    }
}
