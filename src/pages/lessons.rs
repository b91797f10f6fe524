//! One lesson at a time, the one in the address or the first that is not done, and under it the
//! list of them all.

use kalaha_present::exercise::lesson_to_open;
use leptos::prelude::*;

use crate::{
    exercise::{LessonView, Reader, Syllabus},
    reactive::{Derived, live},
    route::Address,
    services::SavedProgress,
};

#[component]
pub fn LessonsPage() -> impl IntoView {
    let (address, progress) = (Address::get(), SavedProgress::get());
    // Solving it does not change which one is open.
    let first_undone = move || untrack(|| lesson_to_open(&progress.read()));
    let lesson = Derived::new(move |_| address.lesson().unwrap_or_else(first_undone));
    let step = Derived::new(move |_| address.step());
    let reader = Reader::new();
    view! {
        {live(move || view! { <LessonView lesson=lesson.get() step=step.get() reader /> }.into_any())}
        <Syllabus current=lesson />
    }
}
