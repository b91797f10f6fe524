use kalaha_present::exercise::{lesson_place, lesson_script};
use kalaha_teach::Lesson;
use kalaha_text::Page;
use leptos::prelude::*;

use super::view::{ExerciseView, NextLink};
use crate::{
    route,
    services::{SavedProgress, lang, text},
    ui::page_head,
};

#[component]
pub fn LessonView(lesson: Lesson) -> impl IntoView {
    let (progress, words) = (SavedProgress::get(), text().lessons);
    let (label, href) = match lesson.next() {
        Some(next) => (words.next(), route::lesson_href(next)),
        None => (words.play(), route::page_href(Page::Game)),
    };
    let record = move |()| progress.change(&|it| _ = it.lessons.insert(lesson.slug().into()));
    view! {
        {page_head(lesson.title(lang()).into_any(), lesson_place(lang(), lesson).into_any(), Vec::new())}
        <ExerciseView
            exercise=lesson.exercise()
            script=Callback::new(move |()| lesson_script(lang(), lesson))
            next=NextLink { label, href: Memo::new(move |_| href.clone()) }
            on_solved=Callback::new(record)
        />
    }
}
