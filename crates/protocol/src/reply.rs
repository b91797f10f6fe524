//! What the engine finds: a move, or the value of every move.

use kalaha_rules::{Game, MAX_STONES, Pit, Position};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Move(Choice),
    Analysis(Analysis),
}

/// The computer's move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub pit: Pit,
    /// The sowings that the search made.
    pub positions: u64,
    /// The mover's final total minus the opponent's: an estimate unless `exact`.
    pub margin: i8,
    pub exact: bool,
}

/// What Master makes of every move in a position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The pit that Master plays here. No other pit has a higher value unless both are exact.
    pub best: Pit,
    /// One for each legal move, from the left.
    pub values: Vec<PitValue>,
    pub positions: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PitValue {
    pub pit: Pit,
    /// The mover's final margin after this move: an estimate unless `exact`.
    pub margin: i8,
    pub exact: bool,
    /// The play that the search expects, starting with `pit`.
    pub line: Vec<Pit>,
}

impl Analysis {
    pub fn value(&self, pit: Pit) -> Option<&PitValue> {
        self.values.iter().find(|value| value.pit == pit)
    }

    /// The move that others are measured against: Master's own, unless another is proven better.
    pub fn best_value(&self) -> Option<&PitValue> {
        let own = self.value(self.best)?;
        let proven = self.values.iter().filter(|value| own.exact && value.exact);
        Some(proven.fold(own, |best, value| if value.margin > best.margin { value } else { best }))
    }

    /// Whether every value is exact. A single estimate could be the best move.
    pub fn is_proven(&self) -> bool {
        self.values.iter().all(|value| value.exact)
    }

    /// Whether this can be an analysis of `position`: every legal move has a value and a legal
    /// line.
    pub fn fits(&self, position: Position) -> bool {
        let is_valid = |value: &PitValue| {
            value.margin.unsigned_abs() <= MAX_STONES
                && value.line.first() == Some(&value.pit)
                && Game::from_moves(position, &value.line).is_ok()
        };
        self.value(self.best).is_some()
            && self.values.iter().map(|value| value.pit).eq(position.legal_moves())
            && self.values.iter().all(is_valid)
    }
}
