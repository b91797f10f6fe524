//! How puzzles are sorted. Links and the data file hold the slugs, so they never change.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    Chain,
    Capture,
    Defence,
    Ending,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Chain, Self::Capture, Self::Defence, Self::Ending];

    pub const fn slug(self) -> &'static str {
        match self {
            Self::Chain => "chain",
            Self::Capture => "capture",
            Self::Defence => "defence",
            Self::Ending => "ending",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.slug() == slug)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn slug(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.slug() == slug)
    }
}
