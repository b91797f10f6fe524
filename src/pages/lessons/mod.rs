use leptos::prelude::*;

#[component]
pub fn LessonsPage() -> impl IntoView {}
