//! The weighted counts by which Let, Mellem and Svær judge a board.

use kalaha_rules::Rules;
use rand::RngExt;

use crate::{
    board::{Board, PITS, count, filled_pits, ownership, scoring_pits, total},
    luck::Luck,
};

pub(crate) trait Rating {
    /// What a stone in a store counts.
    const STORE: i32;
    /// Whether a move's score is half from natural replies to it, and not only from the best.
    const HOPES: bool = false;

    /// What the pits count for the mover.
    fn count(&self, board: Board) -> i32;

    /// What is added to the rating of a move from the board that was asked about.
    fn liking(&self, _pit: usize) -> i32 {
        0
    }
}

/// A stone in a store is worth four on a side that will keep it.
pub(crate) struct Plain(pub Rules);

impl Rating for Plain {
    const STORE: i32 = 4;

    fn count(&self, board: Board) -> i32 {
        ownership(self.0) * (total(board.mine) - total(board.theirs))
    }
}

/// Svær's count when it varies. The seed shifts its weights, and gives it likings in the opening,
/// where a remembered line must be left. That alone would weaken it, so it also counts small moves,
/// and hopes for the natural replies.
pub(crate) struct Shifted {
    rules: Rules,
    weights: [i32; PITS],
    likings: [i32; PITS],
}

impl Shifted {
    /// A stone in each pit, and how far the seed can shift that.
    const WEIGHTS: [i32; PITS] = [14, 6, -1, 1, 2, 12];
    const SHIFT: i32 = 4;
    /// A pit that can be played without reaching the store, and having the move.
    const SMALL_MOVE: i32 = 35;
    const TURN: i32 = 20;
    /// The largest liking, which fades until so many of a hundred stones are in the stores.
    const LIKING: i32 = 300;
    const OPENING_PERCENT: i32 = 25;

    pub fn new(rules: Rules, luck: &mut Luck, stored_percent: i32) -> Self {
        let left = (Self::OPENING_PERCENT - stored_percent).max(0);
        let liking = Self::LIKING * left / Self::OPENING_PERCENT;
        Self {
            rules,
            weights: Self::WEIGHTS.map(|it| it + luck.random_range(-Self::SHIFT..=Self::SHIFT)),
            likings: [(); PITS].map(|()| luck.random_range(-liking..=liking)),
        }
    }
}

impl Rating for Shifted {
    const STORE: i32 = 32;
    const HOPES: bool = true;

    fn count(&self, board: Board) -> i32 {
        let sum = |side: u64| {
            let stones: i32 =
                (0..PITS).map(|pit| self.weights[pit] * count(side, pit) as i32).sum();
            stones + Self::SMALL_MOVE * (filled_pits(side) - scoring_pits(side))
        };
        let turn = if board.is_over() { 0 } else { Self::TURN };
        ownership(self.rules) * (sum(board.mine) - sum(board.theirs)) + turn
    }

    fn liking(&self, pit: usize) -> i32 {
        self.likings[pit]
    }
}
