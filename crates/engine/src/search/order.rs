//! Puts a board's moves in order without sowing them.

use std::hint::select_unpredictable;

use crate::board::{Board, PITS, count};

const PIT_BITS: u32 = 3;
/// Added to scores to make them positive. A key of 0 is an empty pit.
const OFFSET: i32 = 1 << 24;

/// Yields each move and how far its score is below the highest, best first. Of equals, the
/// nearest to the store comes first.
///
/// The processor spends its time waiting for one result after another. So a `first` move does not
/// wait for the scores, and each other move is found while the one before it is searched.
pub(crate) struct Order {
    keys: [u32; PITS],
    top: u32,
    first: Option<usize>,
    next: u32,
}

impl Order {
    /// `first`, if there is one, goes in front and level with the highest.
    #[inline(always)]
    pub fn new(board: Board, first: Option<usize>, score: impl Fn(usize) -> i32) -> Self {
        let keys_of = |board: Board| -> [u32; PITS] {
            std::array::from_fn(|pit| {
                let key = (score(pit) + OFFSET).cast_unsigned() << PIT_BITS | pit as u32;
                select_unpredictable(count(board.mine, pit) > 0, key, 0)
            })
        };
        let mut keys = keys_of(board);
        let mut next = by_pairs(keys, u32::max);
        let top = (next >> PIT_BITS) + 1;
        if let Some(pit) = first {
            keys = keys_of(board.without(pit));
            next = by_pairs(keys, u32::max);
        }
        Self { keys, top, first, next }
    }
}

impl Iterator for Order {
    type Item = (usize, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(pit) = self.first.take() {
            return Some((pit, 0));
        }
        let (key, below) = (self.next, self.next.checked_sub(1)?);
        // The keys that were already yielded wrap around to huge gaps.
        let gap = by_pairs(self.keys.map(|key| below.wrapping_sub(key)), u32::min);
        self.next = below.saturating_sub(gap);
        let pit = key % (1 << PIT_BITS);
        Some((pit as usize, (self.top - (key >> PIT_BITS)).cast_signed()))
    }
}

/// A fold that is three steps deep, not five.
#[inline(always)]
fn by_pairs([a, b, c, d, e, f]: [u32; PITS], pick: impl Fn(u32, u32) -> u32) -> u32 {
    pick(pick(pick(a, b), pick(c, d)), pick(e, f))
}
