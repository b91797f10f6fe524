//! What is remembered of puzzles that are not solved.

use serde::{Deserialize, Serialize};

/// Days are local, and counted from 1970-01-01.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PuzzleNotes {
    /// The day whose puzzle was last begun, and the right moves found in it.
    pub begun: Option<(i32, usize)>,
    /// Each puzzle whose solution has been shown, and the latest day on which it was.
    shown: Vec<(u32, i32)>,
}

impl PuzzleNotes {
    pub fn shown_on(&self, puzzle: u32) -> Option<i32> {
        self.shown.iter().find(|(id, _)| *id == puzzle).map(|(_, day)| *day)
    }

    pub fn note_shown(&mut self, puzzle: u32, day: i32) {
        match self.shown.iter_mut().find(|(id, _)| *id == puzzle) {
            Some((_, latest)) => *latest = day.max(*latest),
            None => self.shown.push((puzzle, day)),
        }
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.begun = self.begun.max(other.begun);
        other.shown.into_iter().for_each(|(puzzle, day)| self.note_shown(puzzle, day));
    }
}
