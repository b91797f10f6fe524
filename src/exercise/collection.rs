//! The streak, the way into each theme and difficulty, and the puzzles of the open one's kind.

use kalaha_play::link::Link;
use kalaha_present::exercise::{
    OpenPuzzle, PuzzleHistory, PuzzleKind, PuzzleState, difficulty_name, theme_name,
};
use kalaha_teach::{Difficulty, Puzzle, Theme, collection};
use kalaha_text::fill;
use leptos::prelude::*;

use crate::{
    reactive::{Derived, live, words},
    route,
    services::{SavedMistakes, Study, lang, text},
    ui::link,
};

fn href(puzzle: &Puzzle) -> String {
    route::link_href(&Link::Puzzle(puzzle.clone()))
}

#[component]
pub fn Collection(open: Derived<OpenPuzzle>) -> impl IntoView {
    let (mistakes, own, text) = (SavedMistakes::get(), text().mistakes, text().puzzles);
    // The count of mistakes lacks the latest game until that is analysed.
    let study = Study::get();
    study.allow_while(|| true);
    let studying = move || {
        study.has_work().then(|| view! { <p class="aside fine">{own.studying()}</p> }).into_any()
    };
    live(move || {
        let open = open.read();
        let (history, [streak, total]) = (open.history(), open.history().tallies(lang()));
        let to_daily = (!open.is_todays())
            .then(|| link("quiet", None, text.to_daily(), href(collection::of_day(history.today))));
        let due: Vec<u32> = mistakes.read().due(history.today, None).map(|it| it.id()).collect();
        let to_own = due.first().map(|id| {
            let label = format!("{} ({})", own.practise(), due.len());
            link("button primary to-own", None, &label, route::practice_href(Some(*id), None))
        });
        view! {
            {to_own}
            {live(studying)}
            <section class="collection">
                <h2>{text.all()}</h2>
                <p class="tallies">{words(streak)} " " {words(total)} " " {to_daily}</p>
                <ul>{Theme::ALL.iter().map(|it| row(history, *it)).collect_view()}</ul>
            </section>
            {list(&open)}
        }
        .into_any()
    })
}

fn row(history: &PuzzleHistory, theme: Theme) -> AnyView {
    let cell = |difficulty| {
        let PuzzleKind { solved, puzzles, next, .. } = history.kind(theme, difficulty);
        // The rules of thumb solve nearly every chain, so none is hard.
        if puzzles.is_empty() {
            return ().into_any();
        }
        view! {
            <a
                href=href(next)
                style=("--done", format!("{}%", 100 * solved / puzzles.len()))
                aria-describedby=theme.slug()
            >
                <b>{difficulty_name(lang(), difficulty)}</b>
                " "
                <small>{words(fill!(text().puzzles.done_of(all = puzzles.len(), done = solved)))}</small>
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

fn list(open: &OpenPuzzle) -> AnyView {
    let (text, current) = (text().puzzles, open.puzzle());
    let entry = |(number, puzzle, state): (usize, &Puzzle, PuzzleState)| {
        let (class, state) = state
            .badge(lang())
            .map_or(("", String::new()), |(class, state)| (class, format!(", {state}")));
        view! {
            <a
                class=class
                href=href(puzzle)
                aria-label=text.numbered(number) + &state
                aria-current=(puzzle == current).then_some("page")
            >
                {words(number.to_string())}
            </a>
        }
        .into_any()
    };
    let puzzles = open.history().kind(current.theme(), current.difficulty()).puzzles;
    view! {
        <nav class="puzzle-list" aria-label=open.kind(lang())>
            <h2>{words(open.kind(lang()))}</h2>
            <div>{puzzles.into_iter().map(entry).collect_view()}</div>
        </nav>
    }
    .into_any()
}
