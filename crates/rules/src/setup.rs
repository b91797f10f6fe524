//! What kind of game is played: the rules, the stones, and how they lie at the start.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Bowl, Pit, Position, Rules, Side, Stones};

/// How many stones a game has for each pit: 3 to 6. [`Stones`] are the two that have books.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct PerPit(u8);

impl PerPit {
    pub const ALL: [Self; 4] = [Self(3), Self(4), Self(5), Self(6)];

    pub const fn count(self) -> u8 {
        self.0
    }

    /// `None` for 3 and 5.
    pub fn usual(self) -> Option<Stones> {
        self.0.try_into().ok()
    }
}

impl Default for PerPit {
    fn default() -> Self {
        Stones::default().into()
    }
}

impl From<Stones> for PerPit {
    fn from(stones: Stones) -> Self {
        Self(stones.per_pit())
    }
}

impl From<PerPit> for u8 {
    fn from(stones: PerPit) -> Self {
        stones.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a game starts with 3, 4, 5 or 6 stones in each pit")]
pub struct UnknownStones;

impl TryFrom<u8> for PerPit {
    type Error = UnknownStones;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        Some(Self(count)).filter(|stones| Self::ALL.contains(stones)).ok_or(UnknownStones)
    }
}

impl FromStr for PerPit {
    type Err = UnknownStones;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<u8>().or(Err(UnknownStones))?.try_into()
    }
}

impl fmt::Display for PerPit {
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

/// All that decides how a game starts, but for who does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub stones: PerPit,
}

impl Setup {
    /// The stones, if this is the standard game from one of its two usual starts.
    pub fn usual(self) -> Option<Stones> {
        self.stones.usual().filter(|_| self.variant == Variant::STANDARD)
    }
}

impl Position {
    /// The start with the same number of stones in every pit.
    pub fn even_start(rules: Rules, stones: PerPit, starter: Side) -> Self {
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
        let stones = PerPit::try_from(self.total() / (2 * Pit::COUNT as u8)).ok()?;
        let is_dealt = |side| {
            let has_share = self.on_side(side) == stones.count() * Pit::COUNT as u8;
            has_share && self.store(side) == 0 && !self.pits(side).contains(&0)
        };
        let mixed = *self != Self::even_start(self.rules, stones, self.turn?);
        let variant = Variant { rules: self.rules, mixed };
        Side::ALL.into_iter().all(is_dealt).then_some(Setup { variant, stones })
    }
}
