//! One lesson at a time, named in the address, and under it the list of them all.

use kalaha_teach::Lesson;
use kalaha_text::Page;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::puzzles::{Onward, Practice};
use crate::{
    platform::site::{self, lang, text},
    store::Saved,
};

const PARAMETER: &str = "lesson";

#[component]
pub fn LessonsPage() -> impl IntoView {
    let query = use_location().query;
    let lesson = Memo::new(move |_| {
        query.read().get_str(PARAMETER).and_then(Lesson::from_slug).unwrap_or(Lesson::Sow)
    });
    let words = text().lessons;
    view! {
        {move || view! { <OneLesson lesson=lesson.get() /> }}
        <nav class="syllabus" aria-label=words.all()>
            <Chapter title=words.rules() lessons=&Lesson::RULES current=lesson />
            <Chapter title=words.tips() lessons=&Lesson::TIPS current=lesson />
        </nav>
    }
}

#[component]
fn OneLesson(lesson: Lesson) -> impl IntoView {
    let (saved, words) = (Saved::get(), text().lessons);
    let place = |lessons: &[Lesson]| Some(lessons.iter().position(|it| *it == lesson)? + 1);
    let kicker = (place(&Lesson::RULES).map(|rule| words.rule_of(Lesson::RULES.len(), rule)))
        .or_else(|| place(&Lesson::TIPS).map(|tip| words.tip_of(Lesson::TIPS.len(), tip)));
    let onward = match lesson.next() {
        Some(next) => Onward { label: words.next(), href: href(next).into() },
        None => Onward { label: words.play(), href: site::page_href(Page::Game).into() },
    };
    let record = move |()| saved.change_progress(|it| _ = it.lessons.insert(lesson.slug().into()));
    view! {
        <div class="page-head">
            <div>
                <h1>{lesson.title(lang())}</h1>
                <p>{kicker}</p>
            </div>
        </div>
        <Practice
            exercise=lesson.exercise()
            idea=lesson.idea(lang())
            praise=(words.solved(), lesson.conclusion(lang()).to_owned().into())
            onward
            on_solved=record
        />
    }
}

#[component]
fn Chapter(
    title: &'static str,
    lessons: &'static [Lesson],
    current: Memo<Lesson>,
) -> impl IntoView {
    let progress = Saved::get().progress();
    let entry = move |&lesson: &Lesson| {
        let is_done = move || progress.read().lessons.contains(lesson.slug());
        view! {
            <li>
                <a href=href(lesson) aria-current=move || (current.get() == lesson).then_some("step")>
                    {lesson.title(lang())}
                    " "
                    <span class="done">{move || is_done().then(|| text().lessons.is_done())}</span>
                </a>
            </li>
        }
    };
    view! {
        <div>
            <h2>{title}</h2>
            <ol>{lessons.iter().map(entry).collect_view()}</ol>
        </div>
    }
}

fn href(lesson: Lesson) -> String {
    format!("{}?{PARAMETER}={}", site::page_href(Page::Lessons), lesson.slug())
}
