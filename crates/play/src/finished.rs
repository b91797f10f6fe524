//! What is kept of a finished game.

use std::cmp::Reverse;

use kalaha_rules::{Game, Level, MAX_STONES, Outcome, Seats};
use serde::{Deserialize, Serialize};

use crate::{Names, SavedGame};

/// Milliseconds since 1970, UTC.
pub type Timestamp = u64;

/// The result of an ordinary game against the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub level: Level,
    /// The player's stones minus the computer's, whichever side each had.
    pub margin: i8,
    pub helped: bool,
    pub at: Timestamp,
}

impl GameResult {
    pub(crate) fn of(saved: &SavedGame, at: Timestamp) -> Option<Self> {
        let lead = saved.game.position().lead(saved.seats.lone_human()?);
        // A game that is given up is lost, whatever the stores say.
        let margin = if saved.game.gave_up().is_some() { lead.min(-1) } else { lead };
        Some(Self { level: saved.seats.level()?, margin, helped: saved.helped, at })
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::from_margin(self.margin)
    }

    pub(crate) fn beats(&self, other: &Self) -> bool {
        rank(self.margin, self.helped, self.at) > rank(other.margin, other.helped, other.at)
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.margin.unsigned_abs() <= MAX_STONES
    }
}

/// A game counts with its best finish. Of equal ones the first stands.
pub(crate) fn rank(margin: i8, helped: bool, at: Timestamp) -> impl Ord {
    (Outcome::from_margin(margin), !helped, margin, Reverse(at))
}

/// A finished game, kept whole for review.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FinishedGame {
    pub seats: Seats,
    pub game: Game,
    pub at: Timestamp,
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    pub names: Names,
}

impl FinishedGame {
    pub const fn new(seats: Seats, game: Game, at: Timestamp) -> Self {
        Self { seats, game, at, names: Names::NONE }
    }
}
