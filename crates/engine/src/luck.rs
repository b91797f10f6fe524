//! The chance in a move.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::board::Board;

pub(crate) type Luck = Xoshiro256PlusPlus;

/// The game has one seed, so the position is mixed in to give each move its own luck.
pub(crate) fn luck(seed: u64, board: Board, lead: i32) -> Luck {
    let mix = |mut luck: Luck, word: u64| Luck::seed_from_u64(luck.random::<u64>() ^ word);
    [board.mine, board.theirs, lead as u64].into_iter().fold(Luck::seed_from_u64(seed), mix)
}
