//! The twelve pits as the mover sees them, one byte each in two words:
//!
//! ```text
//!     theirs   byte 5  4  3  2  1  0
//!     mine     byte 0  1  2  3  4  5   → the mover's store
//! ```
//!
//! The stores are left out, because they never change which move is best. The *value* of a board
//! is the mover's net gain of the stones that are still on it.

use std::hint::select_unpredictable;

use kalaha_rules::{HouseRule, MAX_STONES, Pit, Position, Rules};

use crate::relay;

pub(crate) const PITS: usize = Pit::COUNT;

/// A one in each pit. Multiplying a side by it gives the running totals of its pits.
pub(crate) const ONES: u64 = 0x0101_0101_0101;
const ALL_PITS: u64 = 0xff * ONES;

/// The bowls of one lap: twelve pits and the mover's store.
pub(crate) const LAP: usize = 2 * PITS + 1;

/// Arrays that are indexed by a stone count have this length, so that a masked count needs no
/// bounds check.
pub(crate) const COUNTS: usize = (MAX_STONES as usize).next_power_of_two();

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub mine: u64,
    pub theirs: u64,
}

/// The result of one sowing.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Step {
    /// The board as the next mover sees it. It is empty when the game is over.
    pub board: Board,
    /// The mover's net gain, a final sweep included.
    pub gain: i32,
    /// The same player moves again, so the next board's value keeps its sign.
    pub again: bool,
}

impl Step {
    /// A step that changes nothing, so that its value is that of `board`.
    pub const fn stay(board: Board) -> Self {
        Self { board, gain: 0, again: true }
    }

    /// The move's value, given the value of the board that it leads to.
    #[inline(always)]
    pub fn value(&self, next: i32) -> i32 {
        self.gain + select_unpredictable(self.again, next, -next)
    }

    /// The target for the next board that decides whether the move's value reaches `target`.
    #[inline(always)]
    pub fn next_target(&self, target: i32) -> i32 {
        select_unpredictable(self.again, target - self.gain, self.gain - target + 1)
    }

    /// The alpha-beta window for the next board, given the window for this move.
    #[inline(always)]
    pub const fn next_window(&self, alpha: i32, beta: i32) -> (i32, i32) {
        match self.again {
            true => (alpha - self.gain, beta - self.gain),
            false => (self.gain - beta, self.gain - alpha),
        }
    }

    /// The same step, with its gain in units of which a stone has `per_stone`.
    #[inline(always)]
    pub const fn in_units(self, per_stone: i32) -> Self {
        Self { gain: self.gain * per_stone, ..self }
    }
}

/// Where a move's last stone lands.
#[derive(Clone, Copy)]
struct Landing {
    /// The byte of the mover's pit or store, or 0.
    own: u64,
    /// The byte of the pit across from there, or 0.
    opposite: u64,
}

impl Landing {
    /// `bowl` counts along a [`LAP`], from the mover's first pit.
    const fn at(bowl: usize) -> Self {
        Self {
            own: if bowl <= PITS { 0xff << (8 * bowl) } else { 0 },
            opposite: if bowl < PITS { 0xff << (8 * (PITS - 1 - bowl)) } else { 0 },
        }
    }

    /// Makes any capture, and ends the game if the rules say so. Byte 6 of `sown` is the store.
    #[inline(always)]
    fn settle(self, rules: Rules, sown: u64, theirs: u64) -> Step {
        // Captures are too irregular for the branch predictor, so they are done with masks.
        let (last, across) = (sown & self.own, theirs & self.opposite);
        let is_allowed = (across != 0) | rules.has(HouseRule::EmptyCapture) & (self.opposite != 0);
        let captures = (last == self.own & ONES) & is_allowed & !rules.has(HouseRule::NoCapture);
        let taken = u64::from(captures).wrapping_neg();
        let (mine, theirs) = ((sown ^ (last & taken)) & ALL_PITS, theirs ^ (across & taken));
        let gain = count(sown, PITS) as i32 + total((last + across) & taken);

        let again = self.own == STORE;
        if mine == 0 && rules.ends_when_empty(again) || theirs == 0 && rules.ends_when_empty(!again)
        {
            let leftovers = ownership(rules) * (total(mine) - total(theirs));
            return Step { gain: gain + leftovers, ..Step::default() };
        }
        let (mine, theirs) = select_unpredictable(again, (mine, theirs), (theirs, mine));
        Step { board: Board { mine, theirs }, gain, again }
    }
}

/// 1 where a player keeps the leftovers on their side, and −1 where the opponent gets them.
#[inline(always)]
pub(crate) const fn ownership(rules: Rules) -> i32 {
    if rules.has(HouseRule::Finisher) { -1 } else { 1 }
}

/// What sowing some count from some pit does to any board.
#[derive(Clone, Copy)]
struct Spread {
    /// This is added to the mover's side, with wrapping. Byte 6 is the store.
    mine: u64,
    theirs: u64,
    landing: Landing,
}

const STORE: u64 = 0xff << (8 * PITS);

const fn spread(pit: usize, count: usize) -> Spread {
    let lifted = (count as u64) << (8 * pit);
    let landing = Landing::at((pit + count) % LAP);
    let mut spread = Spread { mine: lifted.wrapping_neg(), theirs: 0, landing };
    let mut sown = 0;
    while sown < count {
        sown += 1;
        match (pit + sown) % LAP {
            bowl @ ..=PITS => spread.mine = spread.mine.wrapping_add(1 << (8 * bowl)),
            bowl => spread.theirs += 1 << (8 * (bowl - PITS - 1)),
        }
    }
    spread
}

static SPREADS: [[Spread; PITS]; COUNTS] = {
    let mut spreads = [[spread(0, 0); PITS]; COUNTS];
    let mut index = 0;
    while index < (MAX_STONES as usize + 1) * PITS {
        spreads[index / PITS][index % PITS] = spread(index % PITS, index / PITS);
        index += 1;
    }
    spreads
};

/// The stones in one pit of a side.
#[inline(always)]
pub(crate) const fn count(side: u64, pit: usize) -> usize {
    (side >> (8 * pit)) as usize % COUNTS
}

/// The stones on a side.
#[inline(always)]
pub(crate) const fn total(side: u64) -> i32 {
    count(side.wrapping_mul(ONES), PITS - 1) as i32
}

/// How many of a side's pits have stones.
#[inline(always)]
pub(crate) const fn filled_pits(side: u64) -> i32 {
    total((side + 0x7f * ONES) >> 7 & ONES)
}

/// Whether a pit has enough stones to reach its side's store.
#[inline(always)]
pub(crate) const fn reaches_store(side: u64, pit: usize) -> bool {
    pit + count(side, pit) >= PITS
}

/// How many of a side's pits have enough stones to reach its store.
#[inline(always)]
pub(crate) const fn scoring_pits(side: u64) -> i32 {
    // Each byte is 128 less its pit's distance to the store.
    total((side + 0x7f7e_7d7c_7b7a) >> 7 & ONES)
}

impl Board {
    /// The mover's view of `position` and lead in the stores, unless the game is over.
    pub fn of(position: Position) -> Option<(Self, i32)> {
        let mover = position.turn()?;
        let pack = |side| position.pits(side).iter().rfold(0, |word, n| word << 8 | u64::from(*n));
        let board = Self { mine: pack(mover), theirs: pack(mover.opponent()) };
        Some((board, position.lead(mover).into()))
    }

    #[inline(always)]
    pub const fn stones(self) -> i32 {
        total(self.mine + self.theirs)
    }

    pub const fn is_over(self) -> bool {
        self.mine == 0
    }

    /// The mover's pits that have stones, nearest the store first.
    #[inline(always)]
    pub fn moves(self) -> impl Iterator<Item = usize> {
        // Counts are below 128, so adding 127 sets a byte's top bit just when it has stones.
        let mut filled = (self.mine + 0x7f * ONES) & (0x80 * ONES);
        std::iter::from_fn(move || {
            let bit = filled.checked_ilog2()?;
            filled ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }

    /// The board with `pit` emptied, so that [`Self::moves`] leaves it out.
    #[inline(always)]
    pub const fn without(self, pit: usize) -> Self {
        Self { mine: self.mine & !(0xff << (8 * pit)), ..self }
    }

    /// The board with the mover's other pits emptied, so that [`Self::moves`] gives only `pit`.
    #[inline(always)]
    pub const fn only(self, pit: usize) -> Self {
        Self { mine: self.mine & 0xff << (8 * pit), ..self }
    }

    /// Sows `pit`, which must have stones. Searches go through [`crate::counter::NodeCounter::sow`].
    #[inline(always)]
    pub fn sow(self, rules: Rules, pit: usize) -> Step {
        // With the rules as a constant, the checks for house rules compile away.
        match rules.is_standard() {
            true => self.sow_once(Rules::STANDARD, pit),
            false => self.sow_by_house_rules(rules, pit),
        }
    }

    #[inline(never)]
    fn sow_by_house_rules(self, rules: Rules, pit: usize) -> Step {
        if !rules.has(HouseRule::Relay) {
            return self.sow_once(rules, pit);
        }
        let (sown, theirs, last_bowl) = relay::sow(self.mine, self.theirs, pit);
        Landing::at(last_bowl).settle(rules, sown, theirs)
    }

    #[inline(always)]
    fn sow_once(self, rules: Rules, pit: usize) -> Step {
        let spread = &SPREADS[count(self.mine, pit)][pit];
        let sown = self.mine.wrapping_add(spread.mine);
        spread.landing.settle(rules, sown, self.theirs + spread.theirs)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary;

    proptest! {
        #![proptest_config(arbitrary::seeded(60_000))]

        #[test]
        fn sowing_follows_the_rules(position in arbitrary::under_any_rules()) {
            let (board, lead) = Board::of(position).unwrap();
            let mut moves: Vec<Pit> = board.moves().map(|pit| Pit::ALL[pit]).collect();
            moves.reverse();
            prop_assert_eq!(moves, position.legal_moves().collect::<Vec<_>>());
            for sowing in position.sowings() {
                let step = board.sow(position.rules(), sowing.pit.index());
                prop_assert_eq!(step.board, Board::of(sowing.after).unwrap_or_default().0);
                prop_assert_eq!(lead + step.gain, i32::from(sowing.after.lead(sowing.side)));
                prop_assert_eq!(step.again, sowing.gives_extra_move());
            }
        }
    }
}
