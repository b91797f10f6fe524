//! How the computer plays: at one of the four levels, as an animal of the ladder, or at a strength
//! that follows the player.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Animal, Level, Strength, UnknownLevel};

const ADAPTIVE: &str = "tilpasset";

/// Written as a level's or an animal's slug, or as `tilpasset40`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Computer {
    Level(Level),
    Animal(Animal),
    Adaptive(Strength),
}

impl Computer {
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Level(level) => Some(level),
            Self::Animal(_) | Self::Adaptive(_) => None,
        }
    }

    pub const fn animal(self) -> Option<Animal> {
        match self {
            Self::Animal(animal) => Some(animal),
            Self::Level(_) | Self::Adaptive(_) => None,
        }
    }

    pub const fn is_adaptive(self) -> bool {
        matches!(self, Self::Adaptive(_))
    }

    pub fn strength(self) -> Strength {
        match self {
            Self::Level(level) => Strength::like(level),
            Self::Animal(animal) => animal.strength(),
            Self::Adaptive(strength) => strength,
        }
    }
}

impl Default for Computer {
    fn default() -> Self {
        Level::default().into()
    }
}

impl From<Level> for Computer {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl FromStr for Computer {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let strength = text.strip_prefix(ADAPTIVE).and_then(|points| points.parse().ok());
        let named = strength.map(Self::Adaptive).or_else(|| text.parse().ok().map(Self::Animal));
        named.map_or_else(|| text.parse().map(Self::Level), Ok)
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => f.write_str(level.slug()),
            Self::Animal(animal) => f.write_str(animal.slug()),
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
