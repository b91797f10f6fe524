//! What a player chooses before a game.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr};

/// How well the computer plays, weakest first.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Level {
    #[default]
    Let,
    Mellem,
    Svaer,
    Mester,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Let, Self::Mellem, Self::Svaer, Self::Mester];

    /// The level's name in links, commands and stored data.
    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().find(|level| *level > self)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: use let, mellem, svaer or mester")]
pub struct UnknownLevel(pub String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let slug = text.trim().replace(['æ', 'Æ'], "ae");
        Self::ALL
            .into_iter()
            .find(|level| level.slug().eq_ignore_ascii_case(&slug))
            .ok_or_else(|| UnknownLevel(crate::notation::excerpt(text)))
    }
}

/// How many stones each pit starts with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Stones {
    Four,
    #[default]
    Six,
}

impl Stones {
    pub const ALL: [Self; 2] = [Self::Four, Self::Six];

    pub const fn per_pit(self) -> u8 {
        match self {
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

impl From<Stones> for u8 {
    fn from(stones: Stones) -> Self {
        stones.per_pit()
    }
}

impl TryFrom<u8> for Stones {
    type Error = &'static str;

    fn try_from(per_pit: u8) -> Result<Self, Self::Error> {
        Self::ALL
            .into_iter()
            .find(|stones| stones.per_pit() == per_pit)
            .ok_or("a game starts with 4 or 6 stones in each pit")
    }
}
