//! One proven fact about a position.

use kalaha_rules::{Bowl, Pit, Position, Rules, Side};

use super::shared_table::Proven;
use crate::board::{Board, count};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Bound {
    AtLeast,
    AtMost,
}

/// The mover's margin in `position` is at least, or at most, `margin`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Claim {
    pub position: Position,
    pub bound: Bound,
    pub margin: i8,
    /// The proof took about 2<sup>`work`</sup> nodes.
    pub work: u8,
}

impl Claim {
    /// A claim about `board`, with South to move and empty stores. A finished game has none.
    pub(super) fn of(rules: Rules, board: Board, proven: Proven, is_lower: bool) -> Option<Self> {
        let mut bowls = [0; Bowl::COUNT];
        for (side, pits) in [(Side::South, board.mine), (Side::North, board.theirs)] {
            for pit in Pit::ALL {
                bowls[Bowl::Pit(side, pit).index()] = count(pits, pit.index()) as u8;
            }
        }
        let position = Position::new(rules, bowls, Some(Side::South)).ok()?;
        let bound = if is_lower { Bound::AtLeast } else { Bound::AtMost };
        let claim = Self { position, bound, margin: proven.value, work: proven.work };
        (!board.is_over()).then_some(claim)
    }
}
