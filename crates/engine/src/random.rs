//! The random numbers behind a move.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::board::Board;

pub(crate) type Rng = Xoshiro256PlusPlus;

/// A game has one seed, so the position is mixed in to give each move its own random numbers.
pub(crate) fn rng_for_move(seed: u64, board: Board, lead: i32) -> Rng {
    let mix = |mut rng: Rng, word: u64| Rng::seed_from_u64(rng.random::<u64>() ^ word);
    [board.mine, board.theirs, lead as u64].into_iter().fold(Rng::seed_from_u64(seed), mix)
}
