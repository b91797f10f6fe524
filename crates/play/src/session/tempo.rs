//! How fast the beats go by.

use crate::Speed;

/// How much of its normal time a beat takes, in thousandths.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tempo(u32);

impl Tempo {
    const NORMAL: u32 = 1000;
    /// For the rest of a decided game.
    const RUSH: u32 = 150;

    pub const fn of(speed: Speed) -> Self {
        Self(speed.scale(Self::NORMAL))
    }

    /// Never slower than the player's own `speed`.
    pub fn rush(speed: Speed) -> Self {
        Self(Self::of(speed).0.min(Self::RUSH))
    }

    #[must_use]
    pub const fn slowed(self, times: u32) -> Self {
        Self(self.0 * times)
    }

    /// Whether single sowings go by too fast to be told.
    pub const fn is_rush(self) -> bool {
        self.0 == Self::RUSH
    }

    pub const fn scale(self, millis: u32) -> u32 {
        millis * self.0 / Self::NORMAL
    }
}
