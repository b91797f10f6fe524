//! The selective search. Values are in [`STONE`]s.
//!
//! Depth is an allowance, not a number of plies. A move costs more the less the network expects of
//! it, and a line stops as soon as the network is sure enough which side of the target it is on.

use super::{Search, order::Order};
use crate::{
    board::{Board, PITS, Step},
    meter::Metered,
    network::{Judgement, STONE},
    table::Record,
};

/// The depth that the most promising move costs, and the same if it gives an extra move.
const MOVE_COST: i32 = 16;
const EXTRA_MOVE_COST: i32 = 10;
/// Another move costs one more for each this much promise that it has less.
const PROMISE_PER_DEPTH: i32 = 8;
/// A move that succeeds although it cost this much more is searched again in full.
const SURPRISE: i32 = 32;
/// The depth that is not worth spending, for each doubt's width from the value to the target.
const CERTAINTY: i32 = 28;
/// Values are narrowed down to this.
const PRECISION: i32 = STONE * 3 / 4;

/// The depths of an iterative deepening, up to the most that an [`Estimate`] holds.
pub(crate) fn depths() -> impl Iterator<Item = i32> {
    const STRIDE: i32 = 2 * MOVE_COST;
    (STRIDE..1 << 12).step_by(STRIDE as usize)
}

/// A bound on a board's value, at some depth.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    value: i16,
    /// The depth in 12 bits, a pit in 3, and whether the value is a lower bound.
    packed: u16,
}

impl Estimate {
    fn new(value: i32, depth: i32, pit: Option<usize>, is_lower: bool) -> Self {
        let packed = (depth as u16) << 4 | (pit.unwrap_or(PITS) as u16) << 1 | u16::from(is_lower);
        Self { value: value as i16, packed }
    }

    fn depth(self) -> i32 {
        (self.packed >> 4).into()
    }

    /// The move that last reached a target here.
    pub fn pit(self) -> Option<usize> {
        Some((self.packed >> 1 & 7).into()).filter(|pit| *pit < PITS)
    }

    /// Whether this tells which side of `target` the value is on.
    fn decides(self, target: i32, depth: i32) -> bool {
        self.depth() >= depth && (self.packed & 1 == 1) == (i32::from(self.value) >= target)
    }
}

impl Record for Estimate {
    fn worth(self) -> u32 {
        self.depth() as u32
    }
}

impl Search {
    /// The value of a move: strides away from `guess` until it is bracketed, then bisects.
    pub(crate) fn estimate(&mut self, step: Step, guess: i32, depth: i32) -> Metered<i32> {
        let (mut lower, mut upper) = (None, None);
        let (mut target, mut stride) = (guess, PRECISION);
        loop {
            let value = self.estimate_step(step, target, depth)?;
            *(if value >= target { &mut lower } else { &mut upper }) = Some(value);
            target = match (lower, upper) {
                (Some(lower), Some(upper)) if upper - lower < PRECISION => {
                    return Ok((lower + upper) / 2);
                }
                (Some(lower), Some(upper)) => (lower + upper + 1) >> 1,
                (Some(_), None) => value + stride,
                (None, _) => value + 1 - stride,
            };
            stride *= 2;
        }
    }

    /// [`Self::estimate_board`] for a move.
    #[inline(always)]
    pub(crate) fn estimate_step(&mut self, step: Step, target: i32, depth: i32) -> Metered<i32> {
        let step = step.in_units(STONE);
        Ok(step.value(self.estimate_board(step.board, step.next_target(target), depth)?))
    }

    /// A lower bound on the value if that reaches `target`, and otherwise an upper bound below it.
    #[inline(always)]
    pub(super) fn estimate_board(&mut self, board: Board, target: i32, depth: i32) -> Metered<i32> {
        let stones = board.stones();
        let most = stones * STONE;
        if (target > most) | (target <= -most) {
            return Ok(target.clamp(-most, most));
        }
        if stones <= self.endgame.stones() {
            return Ok(self.endgame.value(board) * STONE);
        }
        self.estimates.prefetch(board);
        let judgement = self.network.judge(board);
        let value = judgement.value().clamp(-most, most);
        if (value - target).abs() * CERTAINTY >= depth * judgement.doubt() {
            return Ok(value);
        }
        match self.estimates.get(board) {
            Some(known) if known.decides(target, depth) => Ok(known.value.into()),
            known => {
                self.estimate_moves(board, &judgement, known.and_then(Estimate::pit), target, depth)
            }
        }
    }

    // With the feature, the network can be inlined here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "simd"), target_feature(enable = "simd128"))]
    fn estimate_moves(
        &mut self,
        board: Board,
        judgement: &Judgement,
        mut best_pit: Option<usize>,
        target: i32,
        depth: i32,
    ) -> Metered<i32> {
        let mut best = i32::MIN;
        for (pit, shortfall) in Order::new(board, best_pit, |pit| judgement.promise(pit)) {
            let reduction = shortfall / PROMISE_PER_DEPTH;
            if reduction >= depth {
                break;
            }
            let step = self.meter.sow(board, pit)?;
            let depth = depth - if step.again { EXTRA_MOVE_COST } else { MOVE_COST };
            let mut value = self.estimate_step(step, target, depth - reduction)?;
            if (value >= target) & (reduction >= SURPRISE) {
                value = self.estimate_step(step, target, depth)?;
            }
            best = best.max(value);
            if value >= target {
                best_pit = Some(pit);
                break;
            }
        }
        self.estimates.put(board, Estimate::new(best, depth, best_pit, best >= target));
        Ok(best)
    }
}
