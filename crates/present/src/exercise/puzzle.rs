//! The puzzle on the page: what it is called, what solving it counts as, and which comes next.

use kalaha_play::{Progress, PuzzleNotes};
use kalaha_teach::{Exercise, Goal, Puzzle, Status, Theme, collection};
use kalaha_text::Lang;

use super::{
    advice::Script,
    collection::{PuzzleHistory, PuzzleState, kind_name},
};
use crate::words::stones;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OpenPuzzle {
    puzzle: Puzzle,
    history: PuzzleHistory,
}

impl OpenPuzzle {
    pub fn new(puzzle: Puzzle, history: PuzzleHistory) -> Self {
        Self { puzzle: collection::find(&puzzle).cloned().unwrap_or(puzzle), history }
    }

    pub const fn history(&self) -> &PuzzleHistory {
        &self.history
    }

    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The day that it is the puzzle of: today, or yesterday if it was begun then.
    fn day(&self) -> Option<i32> {
        let days = [Some(self.history.today), self.history.begun_yesterday()];
        days.into_iter().flatten().find(|day| *collection::of_day(*day) == self.puzzle)
    }

    pub fn is_todays(&self) -> bool {
        self.day() == Some(self.history.today)
    }

    pub fn is_yesterdays(&self) -> bool {
        self.day().is_some() && !self.is_todays()
    }

    /// Whether it is one of the collection's, and not from elsewhere.
    const fn is_own(&self) -> bool {
        self.puzzle.rating().is_some()
    }

    /// Whether the solution has been shown. The puzzle then counts as solved only on a later day.
    fn is_given_away(&self) -> bool {
        self.history.notes.shown.of(self.puzzle.id()) >= self.day().or(Some(self.history.today))
    }

    /// Likewise, a solve after *Hint* is not the player's alone until another day.
    fn is_hinted(&self) -> bool {
        self.history.notes.hinted.of(self.puzzle.id()) >= self.day().or(Some(self.history.today))
    }

    /// "Løst" or "Løst med tip", once it is.
    pub fn solved_label(&self, lang: Lang) -> Option<&'static str> {
        let text = lang.text().puzzles;
        self.is_solved().then(|| match self.history.state(&self.puzzle) {
            PuzzleState::Solved => text.is_solved(),
            _ => text.is_solved_with_tip(),
        })
    }

    pub fn title(&self, lang: Lang) -> &'static str {
        let text = lang.text().puzzles;
        match self.day() {
            Some(_) if self.is_todays() => text.daily(),
            Some(_) => text.yesterdays(),
            None if self.is_own() => text.own(),
            None => text.shared(),
        }
    }

    pub fn kind(&self, lang: Lang) -> String {
        kind_name(lang, &self.puzzle)
    }

    pub fn is_solved(&self) -> bool {
        match self.day() {
            Some(day) => self.history.progress.puzzle_days.contains(&day),
            None => self.history.is_solved(&self.puzzle),
        }
    }

    /// The day's puzzle goes on from the moves that were found in it.
    pub fn exercise(&self) -> Exercise {
        let mut exercise = self.puzzle.exercise();
        let begun = self.history.notes.begun.filter(|(day, _)| Some(*day) == self.day());
        let found = begun.filter(|_| !self.is_solved()).map_or(0, |(_, found)| found);
        while let Some(pit) = exercise.answer().filter(|_| exercise.moves_found() < found) {
            exercise.play(pit);
        }
        if exercise.status() == Status::Open { exercise } else { self.puzzle.exercise() }
    }

    /// What to remember, now that the player has brought the puzzle to `exercise`.
    pub fn note(&self, exercise: &Exercise, notes: &mut PuzzleNotes) {
        let (id, today) = (self.puzzle.id(), self.history.today);
        if exercise.is_helped() && exercise.status() == Status::Open {
            notes.hinted.note(id, today);
        }
        let found = match exercise.status() {
            Status::Open | Status::Wrong(_) => exercise.moves_found(),
            Status::Solved => {
                if self.is_hinted() && !self.is_given_away() && self.is_own() {
                    notes.solved_with_tip.note(id, today);
                }
                0
            }
            Status::Revealed => {
                notes.shown.note(id, today);
                0
            }
        };
        notes.begun = self.day().map(|day| (day, found)).or(notes.begun);
    }

    pub fn mark_solved(&self, progress: &mut Progress) {
        if !self.is_given_away() {
            progress.puzzles.extend((self.is_own() && !self.is_hinted()).then(|| self.puzzle.id()));
            progress.puzzle_days.extend(self.day());
        }
    }

    /// Today's puzzle follows yesterday's. Otherwise the next is an untried one, of `theme` if the
    /// player has chosen that.
    pub fn next(&self, theme: Option<Theme>) -> &'static Puzzle {
        if self.is_yesterdays() {
            return collection::of_day(self.history.today);
        }
        self.history.next(Some(&self.puzzle), theme)
    }

    pub fn script(&self, lang: Lang) -> Script {
        let text = lang.text().puzzles;
        let is_copied = self.is_given_away() && !self.is_solved();
        let is_with_tip = self.history.state(&self.puzzle) == PuzzleState::SolvedWithTip;
        Script {
            idea: match self.puzzle.theme() {
                Theme::Chain => text.idea_chain(),
                Theme::Capture => text.idea_capture(),
                Theme::Defence => text.idea_defence(),
                Theme::Quiet => text.idea_quiet(),
                Theme::Sacrifice => text.idea_sacrifice(),
                Theme::Waiting => text.idea_waiting(),
                Theme::Ending => text.idea_ending(),
            }
            .into(),
            praise: match (is_copied, self.is_hinted()) {
                (true, _) => text.copied(),
                (false, true) => text.solved_with_tip(),
                (false, false) => text.solved(),
            },
            achievement: match self.puzzle.goal() {
                _ if is_copied => text.copied_detail().into(),
                _ if self.is_yesterdays() => text.solved_yesterdays().into(),
                _ if self.is_todays() => text.solved_daily(self.history.streak()).into(),
                _ if is_with_tip => text.with_tip_detail().into(),
                Goal::ExtraMoves(moves) => text.solved_chain(moves).into(),
                Goal::Capture(count) => lang.text().game.you_captured(stones(lang, count)).into(),
                Goal::Defend(_) => text.solved_defence().into(),
                _ if !self.puzzle.solution().position().is_over() => text.solved_plan().into(),
                _ => text.solved_ending().into(),
            },
        }
    }
}
