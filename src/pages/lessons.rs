//! One lesson at a time, named in the address, and under it the list of them all.

use kalaha_teach::Lesson;
use leptos::prelude::*;

use crate::{
    exercise::{LessonView, Syllabus},
    route::Address,
    ui::live,
};

#[component]
pub fn LessonsPage() -> impl IntoView {
    let address = Address::get();
    let lesson = Memo::new(move |_| address.lesson().unwrap_or(Lesson::Sow));
    view! {
        {live(move || view! { <LessonView lesson=lesson.get() /> }.into_any())}
        <Syllabus current=lesson />
    }
}
