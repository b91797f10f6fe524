//! The player's house rules, and the results under them.

use kalaha_rules::{Computer, PerPit, Rules, Variant};
use serde::{Deserialize, Serialize};

use crate::{AdaptiveResult, GameResult, Timestamp};

/// How every new game is played, on either board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct HouseChoice {
    rules: Rules,
    mixed: bool,
    /// 3 or 5, which [`NewGameDefaults`](crate::NewGameDefaults) has no room for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stones: Option<PerPit>,
}

impl HouseChoice {
    pub const fn variant(self) -> Variant {
        Variant { rules: self.rules, mixed: self.mixed }
    }

    pub const fn choose(&mut self, variant: Variant) {
        (self.rules, self.mixed) = (variant.rules, variant.mixed);
    }
}

/// The result of a game under house rules, or from a mixed start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HouseResult {
    pub variant: Variant,
    pub computer: Computer,
    /// The player's stones minus the computer's.
    pub margin: i8,
    pub helped: bool,
    pub at: Timestamp,
}

impl HouseResult {
    /// Tilpasset counts as its nearest level here.
    pub const fn plain(self) -> GameResult {
        let Self { computer, margin, helped, at, .. } = self;
        GameResult { level: computer.nearest_level(), margin, helped, at }
    }

    pub fn adaptive(self) -> Option<AdaptiveResult> {
        Some(AdaptiveResult::new(self.computer.strength()?, self.margin, self.helped, self.at))
    }
}
