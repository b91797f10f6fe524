//! How puzzles are sorted. Links and the data file hold the slugs, so they never change.

use strum::{EnumString, IntoStaticStr};

/// A puzzle's theme.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Theme {
    Chain,
    Capture,
    Defence,
    Ending,
    /// A move that gains nothing at once prepares a capture.
    Quiet,
    /// The opponent is allowed a capture that could have been avoided.
    Sacrifice,
    /// The player keeps the stones at home until the opponent runs out.
    Waiting,
}

impl Theme {
    pub const ALL: &[Self] = &[
        Self::Chain,
        Self::Capture,
        Self::Defence,
        Self::Ending,
        Self::Quiet,
        Self::Sacrifice,
        Self::Waiting,
    ];

    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        slug.parse().ok()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        slug.parse().ok()
    }
}
