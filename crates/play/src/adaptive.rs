//! Tilpasset's strength, which follows from the results against it.

use kalaha_rules::{MAX_STONES, Outcome, Strength};
use serde::{Deserialize, Serialize};

use crate::Timestamp;

/// The points that the first game moves it, how many fewer each later one does, and the fewest.
const FIRST_STEP: usize = 16;
const STEP_FALL: usize = 2;
const LEAST_STEP: usize = 4;
/// A game won or lost by no more than this was nearly even, and moves it less.
const CLOSE: u8 = 4;

/// The result of a game against Tilpasset.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AdaptiveResult {
    pub strength: Strength,
    /// The player's stones minus the computer's.
    pub margin: i8,
    pub helped: bool,
    pub at: Timestamp,
}

impl AdaptiveResult {
    pub const fn new(strength: Strength, margin: i8, helped: bool, at: Timestamp) -> Self {
        Self { strength, margin, helped, at }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::from_margin(self.margin)
    }

    /// The strength for the next game, where this one came after so many `earlier` ones.
    pub fn next_strength(&self, earlier: usize) -> Strength {
        let step = FIRST_STEP.saturating_sub(earlier.saturating_mul(STEP_FALL)).max(LEAST_STEP);
        let step = if self.margin.unsigned_abs() <= CLOSE { step * 3 / 4 } else { step };
        let step = if self.helped { step / 2 } else { step } as i32;
        Strength::clamped(
            i32::from(self.strength.points()) + step * i32::from(self.margin.signum()),
        )
    }

    pub(crate) const fn is_possible(&self) -> bool {
        self.margin.unsigned_abs() <= MAX_STONES
    }
}

/// A strength that was set by hand. It holds until a game at that strength ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetStrength {
    pub strength: Strength,
    pub at: Timestamp,
}
