//! How far the player has come with all the puzzles.

use kalaha_play::Progress;
use kalaha_teach::{Difficulty, Puzzle, PuzzleTheme, collection};
use kalaha_text::Lang;

pub fn theme_name(lang: Lang, theme: PuzzleTheme) -> &'static str {
    let text = lang.text().puzzles;
    match theme {
        PuzzleTheme::Chain => text.theme_chain(),
        PuzzleTheme::Capture => text.theme_capture(),
        PuzzleTheme::Defence => text.theme_defence(),
        PuzzleTheme::Ending => text.theme_ending(),
    }
}

pub fn difficulty_name(lang: Lang, difficulty: Difficulty) -> &'static str {
    let text = lang.text().puzzles;
    match difficulty {
        Difficulty::Easy => text.easy(),
        Difficulty::Medium => text.medium(),
        Difficulty::Hard => text.hard(),
    }
}

pub(super) fn streak(progress: &Progress, today: i32) -> usize {
    collection::streak(today, |day| progress.puzzle_days.contains(&day))
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overview {
    pub streak: String,
    pub total: String,
}

impl Overview {
    pub fn of(lang: Lang, progress: &Progress, today: i32) -> Self {
        let (text, all) = (lang.text().puzzles, collection::all());
        let solved = all.iter().filter(|puzzle| progress.puzzles.contains(&puzzle.id())).count();
        Self {
            streak: match streak(progress, today) {
                0 => text.no_streak().into(),
                days => text.streak(days),
            },
            total: text.total(all.len(), solved),
        }
    }
}

/// The puzzles of one theme and difficulty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleKind {
    pub solved: usize,
    pub all: usize,
    /// The first that is unsolved, if any is.
    pub next: &'static Puzzle,
}

impl PuzzleKind {
    pub fn of(progress: &Progress, theme: PuzzleTheme, difficulty: Difficulty) -> Self {
        let is_kind = |it: &Puzzle| (it.theme(), it.difficulty()) == (theme, difficulty);
        let is_open = |it: &Puzzle| is_kind(it) && !progress.puzzles.contains(&it.id());
        let count = |counts: &dyn Fn(&Puzzle) -> bool| {
            collection::all().iter().filter(|it| counts(it)).count()
        };
        let (all, next) =
            (count(&is_kind), collection::next(None, |it| (is_kind(it), is_open(it))));
        Self { solved: all - count(&is_open), all, next }
    }
}
