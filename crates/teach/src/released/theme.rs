//! The first four themes.

use crate::{Motif, Puzzle};

#[deprecated = "use `Motif`"]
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
        self.motif().slug()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.slug() == slug)
    }

    const fn motif(self) -> Motif {
        match self {
            Self::Chain => Motif::Chain,
            Self::Capture => Motif::Capture,
            Self::Defence => Motif::Defence,
            Self::Ending => Motif::Ending,
        }
    }
}

impl From<Theme> for Motif {
    fn from(theme: Theme) -> Self {
        theme.motif()
    }
}

impl Puzzle {
    /// Every puzzle whose goal is to win counts as an ending.
    #[deprecated = "use `motif`"]
    pub const fn theme(&self) -> Theme {
        match self.motif() {
            Motif::Chain => Theme::Chain,
            Motif::Capture => Theme::Capture,
            Motif::Defence => Theme::Defence,
            _ => Theme::Ending,
        }
    }
}
