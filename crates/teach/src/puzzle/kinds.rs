//! How puzzles are sorted. Links and the data file hold the slugs, so they never change.

use strum::{EnumString, IntoStaticStr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum PuzzleTheme {
    Chain,
    Capture,
    Defence,
    Ending,
}

impl PuzzleTheme {
    pub const ALL: [Self; 4] = [Self::Chain, Self::Capture, Self::Defence, Self::Ending];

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
