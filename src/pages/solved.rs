//! *Kalaha is solved*: the first turns of the 6-stone game, and how far the result is checked.

use kalaha_present::Page;
use leptos::prelude::*;

use crate::{
    opening::SolvedGame,
    services::{lang, text},
    ui::page_head,
};

#[component]
pub fn SolvedPage() -> impl IntoView {
    let text = text().openings;
    view! {
        {page_head(Page::Solved.name(lang()).into_any(), text.solved_intro().into_any(), Vec::new())}
        <SolvedGame />
        <section class="openings">
            <h2>{text.meaning_title()}</h2>
            <p>{text.meaning()}</p>
            <h2>{text.checked_title()}</h2>
            <p>{text.checked()}</p>
        </section>
    }
}
