//! Seeded random numbers that are the same on every machine and with any number of threads.

use kalaha_rules::{Pit, Position};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The generator for job number `job` of a run with this `seed`.
pub fn rng(seed: u64, job: usize) -> Rng {
    Rng::seed_from_u64(Rng::seed_from_u64(seed).random::<u64>() ^ job as u64)
}

/// Any legal move, unless the game is over.
pub fn any_move(position: Position, rng: &mut Rng) -> Option<Pit> {
    position.legal_moves().choose(rng)
}
