//! Relay sowing, on the thirteen bowls of a lap as the bytes of one number.

use kalaha_rules::{Bowl, Pit};

const PITS: usize = Pit::COUNT;
/// A lap skips the opponent's store.
const LAP: usize = Bowl::COUNT - 1;
/// The opponent's pits start after the mover's store.
const THEIRS: usize = 8 * (PITS + 1);

/// `RUNS[bowl][stones]`: one stone in each of so many bowls after `bowl`.
static RUNS: [[u128; LAP + 1]; LAP] = {
    let mut runs = [[0; LAP + 1]; LAP];
    let mut index = 0;
    while index < LAP * LAP {
        let (bowl, sown) = (index / LAP, index % LAP + 1);
        runs[bowl][sown] = runs[bowl][sown - 1] + (1 << (8 * ((bowl + sown) % LAP)));
        index += 1;
    }
    runs
};

/// Sows `pit`, and goes on from each pit with stones that a last stone lands in. Returns the
/// mover's side with the store in byte 6, the opponent's side, and the last stone's bowl.
#[inline(always)]
pub(crate) fn sow(mine: u64, theirs: u64, pit: usize) -> (u64, u64, usize) {
    let mut bowls = u128::from(mine) | u128::from(theirs) << THEIRS;
    let count = |bowls: u128, bowl: usize| usize::from(bowls.to_le_bytes()[bowl]);
    let mut bowl = pit;
    loop {
        let mut stones = count(bowls, bowl);
        bowls &= !(0xff << (8 * bowl));
        while stones > LAP {
            (bowls, stones) = (bowls + RUNS[bowl][LAP], stones - LAP);
        }
        bowls += RUNS[bowl][stones];
        bowl = (bowl + stones) % LAP;
        if bowl == PITS || count(bowls, bowl) == 1 {
            break;
        }
    }
    (bowls as u64 & ((1 << THEIRS) - 1), (bowls >> THEIRS) as u64, bowl)
}
