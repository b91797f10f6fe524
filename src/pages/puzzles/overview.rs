//! The streak, and the way into each theme and difficulty.

use kalaha_play::Progress;
use kalaha_teach::{Difficulty, Puzzle, Theme, collection};
use kalaha_text::Page;
use leptos::prelude::*;

use super::{difficulty_name, href, theme_name};
use crate::{
    platform::site::{self, text},
    store::Saved,
};

pub(super) fn streak(progress: &Progress, today: i32) -> usize {
    collection::streak(today, |day| progress.puzzle_days.contains(&day))
}

#[component]
pub(super) fn Overview(today: Memo<i32>, is_daily: Memo<bool>) -> impl IntoView {
    let (progress, words) = (Saved::get().progress(), text().puzzles);
    move || {
        let progress = progress.read();
        let is_solved = |puzzle: &Puzzle| progress.puzzles.contains(&puzzle.id());
        let solved: Vec<&Puzzle> = collection::all().iter().filter(|it| is_solved(it)).collect();

        let cell = |theme: Theme, difficulty: Difficulty| {
            let is_kind = |it: &Puzzle| (it.theme(), it.difficulty()) == (theme, difficulty);
            let done = solved.iter().filter(|it| is_kind(it)).count();
            let all = collection::all().iter().filter(|it| is_kind(it)).count();
            let next = collection::next(None, |it| (is_kind(it), !is_solved(it)));
            view! {
                <a
                    href=href(next)
                    style=("--done", format!("{}%", 100 * done / all))
                    aria-describedby=theme.slug()
                >
                    <b>{difficulty_name(difficulty)}</b>
                    " "
                    <small>{words.done_of(all, done)}</small>
                </a>
            }
        };
        let row = |theme: Theme| {
            view! {
                <li>
                    <h3 id=theme.slug()>{theme_name(theme)}</h3>
                    {Vec::from(Difficulty::ALL.map(|difficulty| cell(theme, difficulty)))}
                </li>
            }
        };
        let days = streak(&progress, today.get());
        let to_daily = (!is_daily.get()).then(|| {
            view! { <a class="quiet" href=site::page_href(Page::Puzzles)>{words.to_daily()}</a> }
        });
        view! {
            <section class="collection">
                <h2>{words.all()}</h2>
                <p class="tallies">
                    <span>{if days == 0 { words.no_streak().into() } else { words.streak(days) }}</span>
                    " "
                    <span>{words.total(collection::all().len(), solved.len())}</span>
                    " "
                    {to_daily}
                </p>
                <ul>{Vec::from(Theme::ALL.map(row))}</ul>
            </section>
        }
    }
}
