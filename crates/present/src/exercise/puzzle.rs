//! The puzzle on the page: what it is called, what solving it counts as, and which comes next.

use kalaha_play::Progress;
use kalaha_teach::{Goal, Puzzle, PuzzleTheme, collection};
use kalaha_text::Lang;

use super::{
    advice::Script,
    collection::{difficulty_name, streak, theme_name},
};
use crate::words::stones;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OpenPuzzle {
    puzzle: Puzzle,
    today: i32,
}

impl OpenPuzzle {
    /// `today` is in local days since 1970.
    pub const fn new(puzzle: Puzzle, today: i32) -> Self {
        Self { puzzle, today }
    }

    pub fn is_daily(&self) -> bool {
        collection::of_day(self.today) == &self.puzzle
    }

    /// `None` for a puzzle from elsewhere.
    fn number(&self) -> Option<usize> {
        Some(collection::all().iter().position(|known| *known == self.puzzle)? + 1)
    }

    pub fn title(&self, lang: Lang) -> String {
        let text = lang.text().puzzles;
        match self.number() {
            _ if self.is_daily() => text.daily().into(),
            Some(number) => text.numbered(number),
            None => text.shared().into(),
        }
    }

    /// "Fangst · Let".
    pub fn kind(&self, lang: Lang) -> String {
        let (theme, difficulty) = (self.puzzle.theme(), self.puzzle.difficulty());
        format!("{} · {}", theme_name(lang, theme), difficulty_name(lang, difficulty))
    }

    pub fn is_solved(&self, progress: &Progress) -> bool {
        match self.is_daily() {
            true => progress.puzzle_days.contains(&self.today),
            false => progress.puzzles.contains(&self.puzzle.id()),
        }
    }

    pub fn mark_solved(&self, progress: &mut Progress) {
        progress.puzzles.extend(self.number().map(|_| self.puzzle.id()));
        progress.puzzle_days.extend(self.is_daily().then_some(self.today));
    }

    /// An unsolved one first, and of those the most alike.
    pub fn next(&self, progress: &Progress) -> &'static Puzzle {
        collection::next(Some(&self.puzzle), |other| {
            let is_new = !progress.puzzles.contains(&other.id());
            let is_as_hard = other.difficulty() == self.puzzle.difficulty();
            (is_new, is_as_hard, other.theme() == self.puzzle.theme())
        })
    }

    pub fn script(&self, lang: Lang, progress: &Progress) -> Script {
        let text = lang.text().puzzles;
        Script {
            idea: match self.puzzle.theme() {
                PuzzleTheme::Chain => text.idea_chain(),
                PuzzleTheme::Capture => text.idea_capture(),
                PuzzleTheme::Defence => text.idea_defence(),
                PuzzleTheme::Ending => text.idea_ending(),
            },
            praise: text.solved(),
            achievement: match self.puzzle.goal() {
                _ if self.is_daily() => text.solved_daily(streak(progress, self.today)),
                Goal::ExtraMoves(moves) => text.solved_chain(moves),
                Goal::Capture(count) => lang.text().game.you_captured(stones(lang, count)),
                Goal::Defend(_) => text.solved_defence().into(),
                _ => text.solved_ending().into(),
            },
        }
    }
}
