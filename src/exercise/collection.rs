//! The streak, and the way into each theme and difficulty.

use kalaha_link::SharedLink;
use kalaha_play::Progress;
use kalaha_present::exercise::{Overview, PuzzleKind, difficulty_name, theme_name};
use kalaha_teach::{Difficulty, PuzzleTheme};
use kalaha_text::Page;
use leptos::prelude::*;

use crate::{
    route,
    services::{SavedProgress, lang, text},
    ui::{link, live},
};

#[component]
pub fn Collection(today: Memo<i32>, is_daily: Memo<bool>) -> impl IntoView {
    let (progress, words) = (SavedProgress::get(), text().puzzles);
    live(move || {
        let progress = progress.read();
        let Overview { streak, total, .. } = Overview::of(lang(), &progress, today.get());
        let to_daily = (!is_daily.get())
            .then(|| link("quiet", None, words.to_daily(), route::page_href(Page::Puzzles)));
        view! {
            <section class="collection">
                <h2>{words.all()}</h2>
                <p class="tallies"><span>{streak}</span> " " <span>{total}</span> " " {to_daily}</p>
                <ul>{PuzzleTheme::ALL.into_iter().map(|it| row(&progress, it)).collect_view()}</ul>
            </section>
        }
        .into_any()
    })
}

fn row(progress: &Progress, theme: PuzzleTheme) -> AnyView {
    let cell = |difficulty| {
        let PuzzleKind { solved, all, next, .. } = PuzzleKind::of(progress, theme, difficulty);
        view! {
            <a
                href=route::link_href(&SharedLink::Puzzle(next.clone()))
                style=("--done", format!("{}%", 100 * solved / all.max(1)))
                aria-describedby=theme.slug()
            >
                <b>{difficulty_name(lang(), difficulty)}</b>
                " "
                <small>{text().puzzles.done_of(all, solved)}</small>
            </a>
        }
        .into_any()
    };
    view! {
        <li>
            <h3 id=theme.slug()>{theme_name(lang(), theme)}</h3>
            {Difficulty::ALL.into_iter().map(cell).collect_view()}
        </li>
    }
    .into_any()
}
