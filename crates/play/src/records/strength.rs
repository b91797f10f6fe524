//! The adaptive opponent's strength, which follows from the results against it.

use kalaha_rules::{Strength, Variant};
use serde::{Deserialize, Serialize};

use crate::{GameResult, Timestamp};

/// The first game moves the strength by this many points.
const FIRST_STEP: usize = 16;
/// Each later game moves it this many points less, down to [`LEAST_STEP`].
const STEP_FALL: usize = 2;
const LEAST_STEP: usize = 4;
/// A game won or lost by no more than this was nearly even, and moves the strength less.
const CLOSE: u8 = 4;

/// The strength for the game after `result`, which came after so many `earlier` games against the
/// adaptive opponent. `None` for a game against a fixed level.
pub fn next_strength(result: &GameResult, earlier: usize) -> Option<Strength> {
    let played = i32::from(result.computer.strength()?.points());
    let step = FIRST_STEP.saturating_sub(earlier.saturating_mul(STEP_FALL)).max(LEAST_STEP);
    let step = if result.margin.unsigned_abs() <= CLOSE { step * 3 / 4 } else { step };
    let step = if result.helped { step / 2 } else { step } as i32;
    Some(Strength::clamped(played + step * i32::from(result.margin.signum())))
}

/// A strength that was set by hand, or kept through a reset. It holds until a game of its variant
/// ends at that strength.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetStrength {
    pub variant: Variant,
    pub strength: Strength,
    pub at: Timestamp,
}
