//! Who can be measured: the four levels, and the yardstick.

use std::{fmt, str::FromStr};

use kalaha_engine::{Engine, baseline_choice};
use kalaha_protocol::Choice;
use kalaha_rules::{Level, Position};

#[derive(Debug, Clone, Copy)]
pub enum Player {
    Level(Level),
    /// Plain alpha-beta on the stores and sides, as deep as the budget allows.
    Baseline,
}

impl Player {
    /// `None` when the game is over.
    pub fn choose(
        self,
        engine: &mut Engine,
        position: Position,
        seed: u64,
        budget: u64,
    ) -> Option<Choice> {
        match self {
            Self::Level(level) => engine.choose(position, level, seed, budget),
            Self::Baseline => baseline_choice(position, budget),
        }
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("baseline") {
            return Ok(Self::Baseline);
        }
        text.parse().map(Self::Level).map_err(|_| "use let, mellem, svaer, mester or baseline")
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Baseline => f.pad("baseline"),
        }
    }
}
