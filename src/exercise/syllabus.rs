//! The list of all the lessons.

use kalaha_teach::Topic;
use leptos::prelude::*;

use crate::{
    route,
    services::{Derived, SavedProgress, lang, text},
    ui::live,
};

#[component]
pub fn Syllabus(current: Derived<Topic>) -> impl IntoView {
    let (progress, words) = (SavedProgress::get(), text().lessons);
    let entry = move |&lesson: &Topic| {
        let is_done = progress.read().lessons.contains(lesson.slug());
        view! {
            <li>
                <a href=route::lesson_href(lesson) aria-current=(current.get() == lesson).then_some("step")>
                    {lesson.title(lang())}
                    " "
                    <span class="done">{is_done.then(|| words.is_done().into_any())}</span>
                </a>
            </li>
        }
        .into_any()
    };
    let chapter = |title: &'static str, lessons: &'static [Topic]| {
        live(move || {
            view! { <div><h2>{title}</h2><ol>{lessons.iter().map(entry).collect_view()}</ol></div> }
                .into_any()
        })
    };
    view! {
        <nav class="syllabus" aria-label=words.all()>
            {chapter(words.rules(), &Topic::RULES)}
            {chapter(words.tips(), &Topic::TIPS)}
            {chapter(words.slow_things(), &Topic::SLOW_THINGS)}
            {chapter(text().house.title(), &Topic::HOUSE_RULES)}
        </nav>
    }
}
