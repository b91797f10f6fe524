use kalaha_present::{
    Page,
    exercise::{lesson_place, lesson_script, lesson_title},
};
use kalaha_teach::{Exercise, Lesson, Status};
use leptos::prelude::*;

use super::view::{ExerciseView, NextLink};
use crate::{
    reactive::{Derived, words},
    route,
    services::{SavedProgress, lang, text},
    ui::page_head,
};

#[component]
pub fn LessonView(lesson: Lesson) -> impl IntoView {
    let (progress, text) = (SavedProgress::get(), text().lessons);
    let (label, href) = match lesson.next() {
        Some(next) => (text.next(), route::lesson_href(next)),
        None => (text.play(), route::page_href(Page::Game)),
    };
    let script = untrack(|| lesson_script(lang(), lesson, &progress.read()));
    let record = move |exercise: Exercise| {
        if exercise.status() == Status::Solved {
            progress.change(&|it| _ = it.lessons.insert(lesson.slug().into()));
        }
    };
    view! {
        {page_head(words(lesson_title(lang(), lesson).into()), words(lesson_place(lang(), lesson)), Vec::new())}
        <ExerciseView
            exercise=lesson.exercise()
            script=Callback::new(move |()| script.clone())
            next=NextLink { label, href: Derived::new(move |_| href.clone()) }
            on_change=Callback::new(record)
        />
    }
}
