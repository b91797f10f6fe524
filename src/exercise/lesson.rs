use kalaha_present::exercise::{lesson_place, lesson_script};
use kalaha_teach::{Exercise, Status, Topic};
use kalaha_text::Screen;
use leptos::prelude::*;

use super::view::{ExerciseView, NextLink};
use crate::{
    route,
    services::{Derived, SavedProgress, lang, text},
    ui::{page_head, words},
};

#[component]
pub fn LessonView(lesson: Topic) -> impl IntoView {
    let (progress, text) = (SavedProgress::get(), text().lessons);
    let (label, href) = match lesson.next() {
        Some(next) => (text.next(), route::lesson_href(next)),
        None => (text.play(), route::page_href(Screen::Game)),
    };
    let script = untrack(|| lesson_script(lang(), lesson, &progress.read()));
    let record = move |exercise: Exercise| {
        if exercise.status() == Status::Solved {
            progress.change(&|it| _ = it.lessons.insert(lesson.slug().into()));
        }
    };
    view! {
        {page_head(words(lesson.title(lang()).into()), words(lesson_place(lang(), lesson)), Vec::new())}
        <ExerciseView
            exercise=lesson.exercise()
            script=Callback::new(move |()| script.clone())
            next=NextLink { label, href: Derived::new(move |_| href.clone()) }
            on_change=Callback::new(record)
        />
    }
}
