use kalaha_rules::{Game, Seats};
use serde::{Deserialize, Serialize};

use crate::{Names, Timestamp};

/// A finished game, kept whole for review.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedGame {
    pub seats: Seats,
    pub game: Game,
    pub at: Timestamp,
    /// Only a game between two people at one device has names.
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    pub names: Names,
}
