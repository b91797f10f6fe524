//! The weighted counts by which Easy, Medium and Hard evaluate a board.

use kalaha_rules::Rules;
use rand::RngExt;

use crate::{
    board::{Board, PITS, count, filled_pits, ownership, scoring_pits, total},
    random::Rng,
};

pub(crate) trait Heuristic {
    /// What a stone in a store counts.
    const STORE: i32;
    /// Whether half of a move's score comes from the natural replies to it. Otherwise only the best
    /// replies count.
    const EXPECTS_NATURAL_REPLIES: bool = false;

    /// What the pits count for the mover.
    fn count(&self, board: Board) -> i32;

    /// What is added to the score of a move at the root.
    fn bias(&self, _pit: usize) -> i32 {
        0
    }
}

/// A stone in a store is worth four on a side that will keep it.
pub(crate) struct Plain(pub Rules);

impl Heuristic for Plain {
    const STORE: i32 = 4;

    fn count(&self, board: Board) -> i32 {
        ownership(self.0) * (total(board.mine) - total(board.theirs))
    }
}

/// Hard's count when it varies. The seed shifts the weights and biases the opening moves, so that a
/// remembered line soon stops working. That alone would weaken Hard, so it also counts small moves
/// and expects the natural replies.
pub(crate) struct Shifted {
    rules: Rules,
    weights: [i32; PITS],
    biases: [i32; PITS],
}

impl Shifted {
    /// The weight of a stone in each pit, and how far the seed can shift it.
    const WEIGHTS: [i32; PITS] = [14, 6, -1, 1, 2, 12];
    const SHIFT: i32 = 4;
    /// The weights of a pit that can be played without reaching the store, and of having the move.
    const SMALL_MOVE: i32 = 35;
    const TURN: i32 = 20;
    /// The largest bias. It fades to nothing when this percentage of the stones is in the stores.
    const BIAS: i32 = 300;
    const OPENING_PERCENT: i32 = 25;

    pub fn new(rules: Rules, rng: &mut Rng, stored_percent: i32) -> Self {
        let left = (Self::OPENING_PERCENT - stored_percent).max(0);
        let bias = Self::BIAS * left / Self::OPENING_PERCENT;
        Self {
            rules,
            weights: Self::WEIGHTS.map(|it| it + rng.random_range(-Self::SHIFT..=Self::SHIFT)),
            biases: [(); PITS].map(|()| rng.random_range(-bias..=bias)),
        }
    }
}

impl Heuristic for Shifted {
    const STORE: i32 = 32;
    const EXPECTS_NATURAL_REPLIES: bool = true;

    fn count(&self, board: Board) -> i32 {
        let sum = |side: u64| {
            let stones: i32 =
                (0..PITS).map(|pit| self.weights[pit] * count(side, pit) as i32).sum();
            stones + Self::SMALL_MOVE * (filled_pits(side) - scoring_pits(side))
        };
        let turn = if board.is_over() { 0 } else { Self::TURN };
        ownership(self.rules) * (sum(board.mine) - sum(board.theirs)) + turn
    }

    fn bias(&self, pit: usize) -> i32 {
        self.biases[pit]
    }
}
