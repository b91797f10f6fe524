//! The puzzle of the day, or the one in the address, and under it the whole collection.

mod overview;
mod practice;

use kalaha_link::Link;
use kalaha_teach::{Difficulty, Goal, Puzzle, Theme, collection};
use leptos::prelude::*;

use self::overview::Overview;
pub(super) use self::practice::{Onward, Practice};
use crate::{
    components::{BadLink, Glyph, Icon, share, use_link},
    platform::{
        observe::on_event,
        site::{self, lang, text},
        time::local_day,
    },
    store::Saved,
    wording,
};

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    // An installed app can be left open overnight.
    let day = RwSignal::new(local_day());
    on_event(&document(), "visibilitychange", move |_| day.set(local_day()));
    let today = Memo::new(move |_| day.get());

    let link = use_link();
    let puzzle = Memo::new(move |_| match link.get()? {
        Some(Link::Puzzle(puzzle)) => Ok(puzzle),
        _ => Ok(collection::of_day(today.get()).clone()),
    });
    move || match puzzle.get() {
        Ok(puzzle) => view! { <OnePuzzle puzzle today /> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

#[component]
fn OnePuzzle(puzzle: Puzzle, today: Memo<i32>) -> impl IntoView {
    let (saved, share, words) = (Saved::get(), share(), text().puzzles);
    let progress = saved.progress();
    let number = collection::all().iter().position(|known| *known == puzzle).map(|index| index + 1);
    let (id, theme, difficulty) = (puzzle.id(), puzzle.theme(), puzzle.difficulty());
    let exercise = puzzle.exercise();
    let goal = exercise.goal();
    let puzzle = StoredValue::new(puzzle);
    let is_daily = Memo::new(move |_| *collection::of_day(today.get()) == *puzzle.read_value());

    let record = move |()| {
        saved.change_progress(|progress| {
            progress.puzzles.extend(number.map(|_| id));
            progress.puzzle_days.extend(is_daily.get_untracked().then(|| today.get_untracked()));
        });
    };
    let is_solved = move || match is_daily.get() {
        true => progress.read().puzzle_days.contains(&today.get()),
        false => progress.read().puzzles.contains(&id),
    };
    let praise = Signal::derive(move || match is_daily.get() {
        true => words.solved_daily(overview::streak(&progress.read(), today.get())),
        false => achievement(goal),
    });
    let next = Signal::derive(move || {
        let (current, progress) = (puzzle.read_value(), progress.read());
        // Unsolved ones first, and of those the most alike.
        let likeness = |other: &Puzzle| {
            let is_new = !progress.puzzles.contains(&other.id());
            (is_new, other.difficulty() == difficulty, other.theme() == theme)
        };
        href(collection::next(Some(&current), likeness))
    });
    let title = move || match number {
        _ if is_daily.get() => words.daily().to_owned(),
        Some(number) => words.numbered(number),
        None => words.shared().to_owned(),
    };
    view! {
        <div class="page-head">
            <div>
                <h1>{title}</h1>
                <p>
                    {format!("{} · {}", theme_name(theme), difficulty_name(difficulty))}
                    <span class="done">{move || is_solved().then(|| words.is_solved())}</span>
                </p>
            </div>
            <button class="button" on:click=move |_| share(&Link::Puzzle(puzzle.get_value()))>
                <Icon glyph=Glyph::SHARE />
                {text().game.share()}
            </button>
        </div>
        <Practice
            exercise
            idea=theme_idea(theme)
            praise=(words.solved(), praise)
            onward=Onward { label: words.next(), href: next }
            on_solved=record
        />
        <Overview today is_daily />
    }
}

fn achievement(goal: Goal) -> String {
    let words = text().puzzles;
    match goal {
        Goal::ExtraMoves(moves) => words.solved_chain(moves),
        Goal::Capture(stones) => text().game.you_captured(wording::stones(stones)),
        Goal::Defend(_) => words.solved_defence().into(),
        _ => words.solved_ending().into(),
    }
}

fn href(puzzle: &Puzzle) -> String {
    site::href(&Link::Puzzle(puzzle.clone()).path(lang()))
}

fn theme_name(theme: Theme) -> &'static str {
    let words = text().puzzles;
    match theme {
        Theme::Chain => words.theme_chain(),
        Theme::Capture => words.theme_capture(),
        Theme::Defence => words.theme_defence(),
        Theme::Ending => words.theme_ending(),
    }
}

fn theme_idea(theme: Theme) -> &'static str {
    let words = text().puzzles;
    match theme {
        Theme::Chain => words.idea_chain(),
        Theme::Capture => words.idea_capture(),
        Theme::Defence => words.idea_defence(),
        Theme::Ending => words.idea_ending(),
    }
}

fn difficulty_name(difficulty: Difficulty) -> &'static str {
    let words = text().puzzles;
    match difficulty {
        Difficulty::Easy => words.easy(),
        Difficulty::Medium => words.medium(),
        Difficulty::Hard => words.hard(),
    }
}
