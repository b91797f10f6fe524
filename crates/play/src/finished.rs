//! What is kept of a finished game.

use std::cmp::Reverse;

use kalaha_rules::{Game, Level, MAX_STONES, Outcome, Seats};
use serde::{Deserialize, Serialize};

use crate::SavedGame;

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
        let margin = saved.game.position().lead(saved.seats.lone_human()?);
        Some(Self { level: saved.seats.level()?, margin, helped: saved.helped, at })
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::from_margin(self.margin)
    }

    /// A game counts with its best finish. Of equal ones the first stands.
    pub(crate) fn beats(&self, other: &Self) -> bool {
        let rank = |r: &Self| (r.outcome(), !r.helped, r.margin, Reverse(r.at));
        rank(self) > rank(other)
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.margin.unsigned_abs() <= MAX_STONES
    }
}

/// A finished game, kept whole for review.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FinishedGame {
    pub seats: Seats,
    pub game: Game,
    pub at: Timestamp,
}

impl FinishedGame {
    pub const fn new(seats: Seats, game: Game, at: Timestamp) -> Self {
        Self { seats, game, at }
    }
}
