//! What is kept of a finished game.

use std::cmp::{Ordering, Reverse};

use kalaha_rules::{Game, Level, MAX_STONES, Side};
use serde::{Deserialize, Serialize};

use crate::{Opponent, Session};

/// Milliseconds since 1970, UTC.
pub type Timestamp = u64;

/// A result from South's side, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    pub fn from_margin(margin: i8) -> Self {
        match margin.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }
}

/// The result of an ordinary game against the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub level: Level,
    /// The player's stones minus the computer's.
    pub margin: i8,
    pub helped: bool,
    pub at: Timestamp,
}

impl Record {
    pub(crate) fn of(session: &Session, at: Timestamp) -> Option<Self> {
        let margin = session.game.position().lead(Side::South);
        Some(Self { level: session.opponent.level()?, margin, helped: session.helped, at })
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
pub struct RecentGame {
    pub opponent: Opponent,
    pub game: Game,
    pub at: Timestamp,
}
