//! What is remembered of puzzles that the player has not solved alone.

use serde::{Deserialize, Serialize};

/// Puzzles by their ids, each with the latest day on which something happened in it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzleDays(Vec<(u32, i32)>);

impl PuzzleDays {
    pub fn of(&self, puzzle: u32) -> Option<i32> {
        self.0.iter().find(|(id, _)| *id == puzzle).map(|(_, day)| *day)
    }

    pub fn note(&mut self, puzzle: u32, day: i32) {
        match self.0.iter_mut().find(|(id, _)| *id == puzzle) {
            Some((_, latest)) => *latest = day.max(*latest),
            None => self.0.push((puzzle, day)),
        }
    }

    const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(puzzle, day)| self.note(puzzle, day));
    }
}

/// Days are local, and counted from 1970-01-01.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleNotes {
    /// The day whose puzzle was last begun, and the right moves found in it.
    pub begun: Option<(i32, usize)>,
    /// Those whose solution has been shown.
    pub shown: PuzzleDays,
    /// Those in which *Hint* has marked a move.
    #[serde(skip_serializing_if = "PuzzleDays::is_empty")]
    pub hinted: PuzzleDays,
    #[serde(skip_serializing_if = "PuzzleDays::is_empty")]
    pub solved_with_tip: PuzzleDays,
}

impl PuzzleNotes {
    pub(crate) fn merge(&mut self, other: Self) {
        self.begun = self.begun.max(other.begun);
        self.shown.merge(other.shown);
        self.hinted.merge(other.hinted);
        self.solved_with_tip.merge(other.solved_with_tip);
    }
}
