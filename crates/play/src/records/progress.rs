//! What the player has done in the lessons and puzzles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// It holds only sets that grow, so that two tabs or a backup merge without conflict.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the finished lessons.
    pub lessons: BTreeSet<String>,
    /// The ids of the solved puzzles.
    pub puzzles: BTreeSet<u32>,
    /// The local days, counted from 1970-01-01, on which that day's puzzle was solved.
    pub puzzle_days: BTreeSet<i32>,
    /// The things that a game has explained, as it does the first time that each happens.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub explained: BTreeSet<String>,
}

impl Progress {
    pub(crate) fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
        self.puzzle_days.extend(other.puzzle_days);
        self.explained.extend(other.explained);
    }
}
