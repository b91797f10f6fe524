//! How far the player has come with all the puzzles.

use kalaha_play::{Progress, PuzzleNotes};
use kalaha_rules::Strength;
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

fn difficulty_name(lang: Lang, difficulty: Difficulty) -> &'static str {
    let text = lang.text().puzzles;
    match difficulty {
        Difficulty::Easy => text.easy(),
        Difficulty::Medium => text.medium(),
        Difficulty::Hard => text.hard(),
    }
}

/// "Fangst · Styrke 40". A puzzle from elsewhere has only the difficulty that its link gives.
pub(super) fn kind_name(lang: Lang, puzzle: &Puzzle) -> String {
    let theme = theme_name(lang, puzzle.theme());
    match puzzle.rating() {
        Some(strength) => fill!(lang.text().puzzles.rated(strength, theme)),
        None => format!("{theme} · {}", difficulty_name(lang, puzzle.difficulty())),
    }
}

/// The states are in order of how much a puzzle is worth offering, least first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PuzzleState {
    Solved,
    SolvedWithTip,
    /// Its solution has been shown.
    GivenUp,
    Untried,
}

/// What the player has done, as it stands on one day.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PuzzleHistory {
    pub progress: Progress,
    pub notes: PuzzleNotes,
    /// Local days since 1970.
    pub today: i32,
    /// The player's rating in the standard game.
    pub rating: Strength,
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

    pub fn streak_line(&self, lang: Lang) -> String {
        match self.streak() {
            0 => lang.text().puzzles.no_streak().into(),
            days => lang.text().puzzles.streak(days),
        }
    }

    /// How many are solved.
    pub fn tally(&self, lang: Lang) -> String {
        let (text, all) = (lang.text().puzzles, collection::all());
        let total = fill!(
            text.total(all = all.len(), done = all.iter().filter(|it| self.is_solved(it)).count())
        );
        match all.iter().filter(|it| self.state(it) == PuzzleState::SolvedWithTip).count() {
            0 => total,
            with_tip => fill!(text.total_with_tip(number = with_tip, total)),
        }
    }

    /// The rating of the puzzles to offer.
    pub fn level(&self) -> Strength {
        collection::level(self.rating, |puzzle| match self.state(puzzle) {
            PuzzleState::Untried => None,
            state => Some(state == PuzzleState::Solved),
        })
    }

    /// The puzzle to offer after `current`, of one `theme` or of any.
    pub fn next(&self, current: Option<&Puzzle>, theme: Option<Theme>) -> &'static Puzzle {
        let rank = |it: &Puzzle| (theme.is_none_or(|theme| theme == it.theme()), self.state(it));
        collection::next(current, self.level(), rank)
    }

    /// How many of a theme's puzzles or of all are solved, and how many there are.
    pub fn solved_of(&self, theme: Option<Theme>) -> (usize, usize) {
        let own =
            || collection::all().iter().filter(|it| theme.is_none_or(|theme| theme == it.theme()));
        (own().filter(|it| self.is_solved(it)).count(), own().count())
    }
}
