//! How far the player has come with all the puzzles.

use kalaha_play::{Progress, PuzzleNotes};
use kalaha_teach::{Difficulty, Puzzle, Theme, collection};
use kalaha_text::{Lang, fill};

pub fn theme_name(lang: Lang, theme: Theme) -> &'static str {
    let text = lang.text().puzzles;
    match theme {
        Theme::Chain => text.theme_chain(),
        Theme::Capture => text.theme_capture(),
        Theme::Defence => text.theme_defence(),
        Theme::Quiet => text.theme_quiet(),
        Theme::Sacrifice => text.theme_sacrifice(),
        Theme::Waiting => text.theme_waiting(),
        Theme::Ending => text.theme_ending(),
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

/// "Fangst · Let".
pub(super) fn kind_name(lang: Lang, theme: Theme, difficulty: Difficulty) -> String {
    format!("{} · {}", theme_name(lang, theme), difficulty_name(lang, difficulty))
}

/// The states are in order of how much a puzzle is worth offering, least first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleState {
    Solved,
    SolvedWithTip,
    /// Its solution has been shown.
    GivenUp,
    Untried,
}

impl PuzzleState {
    /// Its class in the stylesheet, and what it is called.
    pub fn badge(self, lang: Lang) -> Option<(&'static str, &'static str)> {
        let text = lang.text().puzzles;
        match self {
            Self::Solved => Some(("solved", text.is_solved())),
            Self::SolvedWithTip => Some(("with-tip", text.is_solved_with_tip())),
            Self::GivenUp => Some(("given-up", text.is_given_up())),
            Self::Untried => None,
        }
    }
}

/// What the player has done, as it stands on one day.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PuzzleHistory {
    pub progress: Progress,
    pub notes: PuzzleNotes,
    /// Local days since 1970.
    pub today: i32,
}

/// The puzzles of one theme and difficulty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PuzzleKind {
    /// Each with its number in the collection.
    pub puzzles: Vec<(usize, &'static Puzzle, PuzzleState)>,
    pub solved: usize,
    /// The puzzle to offer next: the first of those that are most worth offering.
    pub next: &'static Puzzle,
}

impl PuzzleHistory {
    /// Alone or with *Hint*.
    pub(super) fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.state(puzzle) <= PuzzleState::SolvedWithTip
    }

    pub(super) fn state(&self, puzzle: &Puzzle) -> PuzzleState {
        match self.notes.shown.of(puzzle.id()) {
            _ if self.progress.puzzles.contains(&puzzle.id()) => PuzzleState::Solved,
            _ if self.notes.solved_with_tip.of(puzzle.id()).is_some() => PuzzleState::SolvedWithTip,
            Some(_) => PuzzleState::GivenUp,
            None => PuzzleState::Untried,
        }
    }

    pub(super) fn begun_yesterday(&self) -> Option<i32> {
        self.notes.begun.map(|(day, _)| day).filter(|day| day.checked_add(1) == Some(self.today))
    }

    /// Today's, unless yesterday's was begun and can still be finished.
    pub fn daily(&self) -> &'static Puzzle {
        let is_open = |day: &i32| {
            !self.progress.puzzle_days.contains(day)
                && self.notes.shown.of(collection::of_day(*day).id()) < Some(*day)
        };
        collection::of_day(self.begun_yesterday().filter(is_open).unwrap_or(self.today))
    }

    pub(super) fn streak(&self) -> usize {
        collection::streak(self.today, |day| self.progress.puzzle_days.contains(&day))
    }

    /// The streak, and how many are solved.
    pub fn tallies(&self, lang: Lang) -> [String; 2] {
        let (text, all) = (lang.text().puzzles, collection::all());
        let streak = match self.streak() {
            0 => text.no_streak().into(),
            days => text.streak(days),
        };
        let total = fill!(
            text.total(all = all.len(), done = all.iter().filter(|it| self.is_solved(it)).count())
        );
        match all.iter().filter(|it| self.state(it) == PuzzleState::SolvedWithTip).count() {
            0 => [streak, total],
            with_tip => [streak, fill!(text.total_with_tip(number = with_tip, total))],
        }
    }

    pub fn kind(&self, theme: Theme, difficulty: Difficulty) -> PuzzleKind {
        let is_kind = |it: &Puzzle| (it.theme(), it.difficulty()) == (theme, difficulty);
        let numbered = (1..).zip(collection::all()).filter(|(_, it)| is_kind(it));
        let puzzles: Vec<_> = numbered.map(|(number, it)| (number, it, self.state(it))).collect();
        PuzzleKind {
            solved: puzzles
                .iter()
                .filter(|(.., state)| *state <= PuzzleState::SolvedWithTip)
                .count(),
            next: collection::next(None, |it| is_kind(it).then(|| self.state(it))),
            puzzles,
        }
    }
}
