//! Who won.

use std::cmp::Ordering;

use crate::{Position, Side};

/// How a game ended for one side, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    /// `margin` is that side's stones minus the other's.
    pub fn from_margin(margin: i8) -> Self {
        match margin.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }
}

impl Position {
    /// `None` until the game is over.
    pub fn outcome(&self, side: Side) -> Option<Outcome> {
        self.is_over().then(|| Outcome::from_margin(self.lead(side)))
    }

    /// The side whose store holds more than half of the stones, so that it cannot lose.
    pub fn sure_winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| 2 * self.store(*side) > self.total())
    }

    /// Whether some way to play this turn ends the game, or leaves a store with half of the stones.
    pub fn can_be_decided_in_a_turn(&self) -> bool {
        self.sowings().any(|sowing| {
            let after = sowing.after;
            after.is_over()
                || 2 * after.store(sowing.side) >= after.total()
                || sowing.gives_extra_move() && after.can_be_decided_in_a_turn()
        })
    }

    /// `None` until the game is over, and after a draw.
    pub fn winner(&self) -> Option<Side> {
        self.leader().filter(|_| self.is_over())
    }
}
