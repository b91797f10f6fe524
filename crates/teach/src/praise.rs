//! What is good about a best move.

use std::cmp::Reverse;

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position};

use crate::Reason;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Praise {
    OnlyMove,
    /// The move ends the game, and the mover has won.
    Wins,
    /// What sets it apart from a worse move.
    Over(Reason),
}

impl Praise {
    /// The nearest reason comes first, and of those what sets it apart from its closest rival.
    pub fn of(position: Position, analysis: &Analysis, pit: Pit) -> Option<Self> {
        if analysis.values.len() == 1 {
            return Some(Self::OnlyMove);
        }
        if position.play(pit).ok()?.winner() == position.turn() {
            return Some(Self::Wins);
        }
        let reasons = analysis.values.iter().filter_map(|rival| {
            Some((Reason::between(position, analysis, pit, rival.pit)?, rival.margin))
        });
        let first = reasons.min_by_key(|(it, margin)| (it.kind, Reverse(*margin)));
        first.map(|(reason, _)| Self::Over(reason))
    }

    pub fn reason(self) -> Option<Reason> {
        match self {
            Self::Over(reason) => Some(reason),
            _ => None,
        }
    }
}
