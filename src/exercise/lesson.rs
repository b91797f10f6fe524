use kalaha_present::{
    Page,
    exercise::{lesson_place, lesson_script, lesson_title, next_step},
    game::NewGameWish,
};
use kalaha_teach::{Exercise, Lesson, Status};
use leptos::prelude::*;

use super::{
    reader::Reader,
    view::{ExerciseView, NextLink},
};
use crate::{
    reactive::{Derived, live, words},
    route,
    services::{SavedProgress, WishedGame, lang, text},
    ui::{link, page_head},
};

#[component]
pub fn LessonView(lesson: Lesson, step: usize, reader: Reader) -> impl IntoView {
    let step = if step < lesson.steps() { step } else { 0 };
    let Some(exercise) = lesson.exercise(step) else { return ().into_any() };
    let (progress, text) = (SavedProgress::get(), text().lessons);
    let ends_rules = Lesson::RULES.last() == Some(&lesson);
    let wished = WishedGame::get();
    let start_game =
        ends_rules.then(|| Callback::new(move |()| wished.set(NewGameWish::FIRST_GAME)));
    let (label, href) = match lesson.next() {
        _ if ends_rules => (text.play_now(), route::page_href(Page::Game)),
        _ if let Some(next) = next_step(lesson, step) => {
            (if step == 0 { text.try_it() } else { text.next() }, route::lesson_href(lesson, next))
        }
        Some(next) => (text.next(), route::lesson_href(next, 0)),
        None => (text.play(), route::page_href(Page::Game)),
    };
    let script = untrack(|| lesson_script(lang(), lesson, step, &progress.read()));
    let record = move |exercise: Exercise| {
        if exercise.status() == Status::Solved {
            progress.change(&|it| _ = it.lessons.insert(lesson.step_id(step)));
        }
    };
    let more = move || {
        let first =
            Some(lesson.last_step() + 1).filter(|first| step < *first && *first < lesson.steps());
        let first = first.filter(|_| progress.read().lessons.contains(lesson.slug()));
        first
            .map(|it| link("quiet", None, text.more_exercises(), route::lesson_href(lesson, it)))
            .into_any()
    };
    view! {
        {page_head(words(lesson_title(lang(), lesson).into()), words(lesson_place(lang(), lesson, step)), vec![reader.button()])}
        <ExerciseView
            exercise
            script=Callback::new(move |()| script.clone())
            next=NextLink { label, href: Derived::new(move |_| href.clone()) }
            on_change=Callback::new(record)
            on_advice=Callback::new(move |advice| reader.follow(advice))
            on_next=start_game
        />
        <p class="aside">{live(more)}</p>
    }
    .into_any()
}
