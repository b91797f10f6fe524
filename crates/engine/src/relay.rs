//! Relay sowing, on the thirteen bowls of a lap as the bytes of one number.

use kalaha_rules::Rules;

use crate::board::{Board, LAP, Landing, PITS, Step};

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

impl Board {
    /// Sows `pit`, and then on from each pit with stones that a last stone lands in.
    #[inline(always)]
    pub(crate) fn relay(self, rules: Rules, pit: usize) -> Step {
        let mut bowls = u128::from(self.mine) | u128::from(self.theirs) << THEIRS;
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
        let sown = bowls as u64 & ((1 << THEIRS) - 1);
        Landing::at(bowl).settle(rules, sown, (bowls >> THEIRS) as u64)
    }
}
