//! Puts a board's moves in order without sowing them.

use std::hint::select_unpredictable;

use crate::board::{Board, PITS, count};

const PIT_BITS: u32 = 3;
const NO_MOVE: i32 = i32::MIN;

/// Yields each move and its score, highest first, and of equals the nearest to the store.
pub(super) struct Order([i32; PITS]);

impl Order {
    #[inline(always)]
    pub fn new(board: Board, score: impl Fn(usize) -> i32) -> Self {
        Self(std::array::from_fn(|pit| {
            let key = score(pit) << PIT_BITS | pit as i32;
            select_unpredictable(count(board.mine, pit) > 0, key, NO_MOVE)
        }))
    }

    /// The highest score that is left.
    #[inline(always)]
    pub fn top(&self) -> i32 {
        self.top_key() >> PIT_BITS
    }

    /// Moves `pit` to the front, with a score just above the highest.
    #[inline(always)]
    pub fn promote(&mut self, pit: usize) {
        self.0[pit] = (self.top() + 1) << PIT_BITS | pit as i32;
    }

    #[inline(always)]
    fn top_key(&self) -> i32 {
        self.0.into_iter().fold(NO_MOVE, i32::max)
    }
}

impl Iterator for Order {
    type Item = (usize, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let key = self.top_key();
        if key == NO_MOVE {
            return None;
        }
        let pit = (key & ((1 << PIT_BITS) - 1)) as usize;
        self.0[pit] = NO_MOVE;
        Some((pit, key >> PIT_BITS))
    }
}
