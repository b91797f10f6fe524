//! The scale that opponents, puzzles and the player's rating share.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Level;

/// How well someone plays, from 0 to 100.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Strength(u8);

impl Strength {
    /// At this strength it plays as Master.
    pub const FULL: Self = Self(100);
    pub const LEAST: Self = Self(0);
    /// What a new player meets.
    pub const FIRST: Self = Self(25);

    /// The strength that is nearest to `points`.
    pub fn clamped(points: i32) -> Self {
        Self(points.clamp(0, Self::FULL.0.into()) as u8)
    }

    pub const fn points(self) -> u8 {
        self.0
    }

    /// The strength that plays `level` about even.
    pub const fn like(level: Level) -> Self {
        match level {
            Level::Easy => Self(22),
            Level::Medium => Self(48),
            Level::Hard => Self(70),
            Level::Master => Self::FULL,
        }
    }

    pub fn nearest_level(self) -> Level {
        let distance = |level: &Level| Self::like(*level).0.abs_diff(self.0);
        Level::ALL.into_iter().min_by_key(distance).unwrap_or_default()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a strength is a whole number from 0 to 100")]
pub struct UnknownStrength;

impl TryFrom<u8> for Strength {
    type Error = UnknownStrength;

    fn try_from(points: u8) -> Result<Self, Self::Error> {
        Some(Self(points)).filter(|it| *it <= Self::FULL).ok_or(UnknownStrength)
    }
}

impl From<Strength> for u8 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}

impl FromStr for Strength {
    type Err = UnknownStrength;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<u8>().or(Err(UnknownStrength))?.try_into()
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
