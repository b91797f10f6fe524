//! The ladder of opponents.

use strum::{EnumString, IntoStaticStr};

use crate::Strength;

/// The gentlest first. Links and stored data hold their slugs, so those never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Animal {
    Snail,
    Mouse,
    Hare,
    Hedgehog,
    Squirrel,
    Badger,
    Fox,
    Bear,
    Wolf,
    Owl,
}

impl Animal {
    pub const ALL: [Self; 10] = [
        Self::Snail,
        Self::Mouse,
        Self::Hare,
        Self::Hedgehog,
        Self::Squirrel,
        Self::Badger,
        Self::Fox,
        Self::Bear,
        Self::Wolf,
        Self::Owl,
    ];

    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    /// It plays as the adaptive opponent does at this strength, so the owl is Master.
    pub fn strength(self) -> Strength {
        Strength::clamped([0, 15, 28, 38, 48, 60, 70, 77, 85, 100][self as usize])
    }

    /// The next one up the ladder.
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}
