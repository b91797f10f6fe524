//! What kind of game is played: the rules, the stones, and how they lie at the start.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Bowl, Pit, Position, Rules, Side};

/// How many stones a game has for each pit: 3 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct StonesPerPit(u8);

impl StonesPerPit {
    pub const THREE: Self = Self(3);
    pub const FOUR: Self = Self(4);
    pub const FIVE: Self = Self(5);
    pub const SIX: Self = Self(6);
    pub const ALL: [Self; 4] = [Self::THREE, Self::FOUR, Self::FIVE, Self::SIX];

    pub const fn count(self) -> u8 {
        self.0
    }
}

impl Default for StonesPerPit {
    fn default() -> Self {
        Self::SIX
    }
}

impl From<StonesPerPit> for u8 {
    fn from(stones: StonesPerPit) -> Self {
        stones.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a game starts with 3, 4, 5 or 6 stones in each pit")]
pub struct UnknownStones;

impl TryFrom<u8> for StonesPerPit {
    type Error = UnknownStones;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        Some(Self(count)).filter(|stones| Self::ALL.contains(stones)).ok_or(UnknownStones)
    }
}

impl FromStr for StonesPerPit {
    type Err = UnknownStones;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<u8>().or(Err(UnknownStones))?.try_into()
    }
}

impl fmt::Display for StonesPerPit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A way to play. Results are compared only within one, and the default is the standard game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Variant {
    pub rules: Rules,
    /// The sides start with as many stones as each other, but unevenly spread.
    pub mixed: bool,
}

impl Variant {
    pub const STANDARD: Self = Self { rules: Rules::STANDARD, mixed: false };
}

/// Everything that decides how a game starts, except who moves first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub stones: StonesPerPit,
}

impl Position {
    /// The start with the same number of stones in every pit.
    pub fn start(rules: Rules, stones: StonesPerPit, starter: Side) -> Self {
        let mut bowls = [stones.count(); Bowl::COUNT];
        for side in Side::ALL {
            bowls[Bowl::Store(side).index()] = 0;
        }
        Self { bowls, turn: Some(starter), rules }
    }

    /// The variant of a game that starts here. A set position has no mixed start.
    pub fn variant(&self) -> Variant {
        self.setup().map_or(Variant { rules: self.rules, mixed: false }, |setup| setup.variant)
    }

    /// The kind of game that could start here: no stone is stored, no pit is empty, and the sides
    /// have the same number.
    pub fn setup(&self) -> Option<Setup> {
        let stones = StonesPerPit::try_from(self.total() / (2 * Pit::COUNT as u8)).ok()?;
        let is_dealt = |side| {
            let has_share = self.on_side(side) == stones.count() * Pit::COUNT as u8;
            has_share && self.store(side) == 0 && !self.pits(side).contains(&0)
        };
        let mixed = *self != Self::start(self.rules, stones, self.turn?);
        let variant = Variant { rules: self.rules, mixed };
        Side::ALL.into_iter().all(is_dealt).then_some(Setup { variant, stones })
    }
}
