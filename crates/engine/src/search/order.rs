//! Puts a board's moves in order without sowing them.

use std::hint::select_unpredictable;

use crate::board::{Board, PITS, count};

const PIT_BITS: u32 = 3;
/// Added to scores to make them positive. A key of 0 is an empty pit.
const OFFSET: i32 = 1 << 24;

/// Yields each move and how far its score is below the highest, best first. Of equals, the
/// nearest to the store comes first.
///
/// Most nodes need only their first move, so nothing is sorted ahead.
pub(crate) struct Order {
    keys: [u32; PITS],
    top: u32,
    last: u32,
}

impl Order {
    /// `first`, if there is one, goes in front and level with the highest.
    #[inline(always)]
    pub fn new(board: Board, first: Option<usize>, score: impl Fn(usize) -> i32) -> Self {
        let key = |score: u32, pit: usize| score << PIT_BITS | pit as u32;
        let mut keys: [u32; PITS] = std::array::from_fn(|pit| {
            let key = key((score(pit) + OFFSET).cast_unsigned(), pit);
            select_unpredictable(count(board.mine, pit) > 0, key, 0)
        });
        let top = (keys.into_iter().fold(0, u32::max) >> PIT_BITS) + 1;
        for (pit, slot) in keys.iter_mut().enumerate() {
            *slot = select_unpredictable(first == Some(pit), key(top, pit), *slot);
        }
        Self { keys, top, last: key(top + 1, 0) }
    }
}

impl Iterator for Order {
    type Item = (usize, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        // The keys that were already yielded wrap around to huge gaps.
        let below = self.last - 1;
        let gap = self.keys.into_iter().fold(below, |gap, key| gap.min(below.wrapping_sub(key)));
        let key = below - gap;
        if key == 0 {
            return None;
        }
        self.last = key;
        let pit = key % (1 << PIT_BITS);
        Some((pit as usize, (self.top - (key >> PIT_BITS)).cast_signed()))
    }
}
