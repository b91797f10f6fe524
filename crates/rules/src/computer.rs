//! How the computer plays: at one of the four levels, or at a strength that follows the player.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Level, UnknownLevel};

const ADAPTIVE: &str = "tilpasset";

/// Tilpasset's strength, from 0 to 100.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Strength(u8);

impl Strength {
    /// It plays as Mester.
    pub const FULL: Self = Self(100);
    /// What a new player meets.
    pub const FIRST: Self = Self(25);

    /// The nearest that there is.
    pub fn clamped(points: i32) -> Self {
        Self(points.clamp(0, Self::FULL.0.into()) as u8)
    }

    pub const fn points(self) -> u8 {
        self.0
    }

    /// The strength that plays `level` about even.
    pub const fn like(level: Level) -> Self {
        match level {
            Level::Let => Self(22),
            Level::Mellem => Self(48),
            Level::Svaer => Self(70),
            Level::Mester => Self::FULL,
        }
    }

    pub const fn nearest_level(self) -> Level {
        let mut index = 0;
        while index + 1 < Level::ALL.len()
            && Self::like(Level::ALL[index]).0 + Self::like(Level::ALL[index + 1]).0 < 2 * self.0
        {
            index += 1;
        }
        Level::ALL[index]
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

/// Written as a level's slug, or as `tilpasset40`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Computer {
    Level(Level),
    Adaptive(Strength),
}

impl Computer {
    /// For what knows only the four levels.
    pub const fn nearest_level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Adaptive(strength) => strength.nearest_level(),
        }
    }

    pub const fn strength(self) -> Option<Strength> {
        match self {
            Self::Level(_) => None,
            Self::Adaptive(strength) => Some(strength),
        }
    }
}

impl FromStr for Computer {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let strength = text.strip_prefix(ADAPTIVE).and_then(|points| points.parse().ok());
        strength.map_or_else(|| text.parse().map(Self::Level), |it| Ok(Self::Adaptive(it)))
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => f.write_str(level.slug()),
            Self::Adaptive(strength) => write!(f, "{ADAPTIVE}{strength}"),
        }
    }
}

impl TryFrom<String> for Computer {
    type Error = UnknownLevel;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Computer> for String {
    fn from(computer: Computer) -> Self {
        computer.to_string()
    }
}
