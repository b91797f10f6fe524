use std::cmp::Reverse;

use kalaha_rules::{Computer, MAX_STONES, Outcome, Variant};
use serde::{Deserialize, Serialize};

use crate::{SavedGame, Timestamp};

/// The result of a counted game against the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub variant: Variant,
    pub computer: Computer,
    /// The player's stones minus the computer's, whichever side each had.
    pub margin: i8,
    pub helped: bool,
    pub at: Timestamp,
}

impl GameResult {
    pub(crate) fn of(saved: &SavedGame, at: Timestamp) -> Option<Self> {
        let lead = saved.game.position().lead(saved.seats.lone_human()?);
        Some(Self {
            variant: saved.game.start().variant(),
            computer: saved.seats.computer()?,
            // A game that is given up is lost, whatever the stores say.
            margin: if saved.game.gave_up().is_some() { lead.min(-1) } else { lead },
            helped: saved.helped,
            at,
        })
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::from_margin(self.margin)
    }

    /// A game that is finished several times counts with its best finish: first by outcome, then
    /// unaided before helped, then by margin. Of equal finishes, the first stands.
    pub(crate) fn beats(&self, other: &Self) -> bool {
        let rank = |it: &Self| (it.outcome(), !it.helped, it.margin, Reverse(it.at));
        rank(self) > rank(other)
    }

    pub(crate) const fn is_possible(&self) -> bool {
        self.margin.unsigned_abs() <= MAX_STONES
    }
}
