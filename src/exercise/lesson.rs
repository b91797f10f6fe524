use kalaha_present::{
    Page,
    exercise::{lesson_place, lesson_script, lesson_title},
    game::NewGameWish,
};
use kalaha_teach::{Exercise, Lesson, Status};
use leptos::prelude::*;

use super::{
    reader::Reader,
    view::{ExerciseView, NextLink},
};
use crate::{
    reactive::{Derived, words},
    route,
    services::{SavedProgress, WishedGame, lang, text},
    ui::page_head,
};

#[component]
pub fn LessonView(lesson: Lesson, reader: Reader) -> impl IntoView {
    let (progress, text) = (SavedProgress::get(), text().lessons);
    let ends_rules = Lesson::RULES.last() == Some(&lesson);
    let wished = WishedGame::get();
    let start_game =
        ends_rules.then(|| Callback::new(move |()| wished.set(NewGameWish::FIRST_GAME)));
    let (label, href) = match lesson.next() {
        _ if ends_rules => (text.play_now(), route::page_href(Page::Game)),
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
        {page_head(words(lesson_title(lang(), lesson).into()), words(lesson_place(lang(), lesson)), vec![reader.button()])}
        <ExerciseView
            exercise=lesson.exercise()
            script=Callback::new(move |()| script.clone())
            next=NextLink { label, href: Derived::new(move |_| href.clone()) }
            on_change=Callback::new(record)
            on_advice=Callback::new(move |advice| reader.follow(advice))
            on_next=start_game
        />
    }
}
