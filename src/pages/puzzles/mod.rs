use leptos::prelude::*;

#[component]
pub fn PuzzlesPage() -> impl IntoView {}
