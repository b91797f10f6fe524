//! The selective search. Values are in [`STONE`]s.
//!
//! Depth is an allowance, not a number of plies. A move costs more the less the network expects of
//! it, and a line stops as soon as the network is sure enough which side of the target it is on.

use super::{Search, order::Order};
use crate::{
    board::{Board, Step},
    meter::Metered,
    network::STONE,
    table::Record,
};

/// What the most promising move costs.
pub(super) const PLY: i32 = 16;
/// The depth that is forgone for each doubt's width between the value and the target.
const CERTAINTY: i32 = 48;
/// A move costs one more for each this much promise that it has less than the best.
const PROMISE_PER_DEPTH: i32 = 16;
/// Values are narrowed down to this.
const PRECISION: i32 = STONE / 4;
pub(super) const MOST_DEPTH: i32 = (1 << 12) - 1;

/// A bound on a board's value, at some depth.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    value: i16,
    /// The depth in 12 bits, the best pit in 3, and whether the value is a lower bound.
    packed: u16,
}

impl Estimate {
    fn new(value: i32, depth: i32, pit: usize, is_lower: bool) -> Self {
        let packed = (depth as u16) << 4 | (pit as u16) << 1 | u16::from(is_lower);
        Self { value: value as i16, packed }
    }

    fn depth(self) -> i32 {
        (self.packed >> 4).into()
    }

    pub fn pit(self) -> usize {
        (self.packed >> 1 & 7).into()
    }

    fn is_lower(self) -> bool {
        self.packed & 1 == 1
    }
}

impl Record for Estimate {
    fn worth(self) -> u32 {
        self.depth() as u32
    }
}

impl Search {
    /// The value of a move, starting from a `guess`.
    pub(super) fn estimate(&mut self, step: Step, guess: i32, depth: i32) -> Metered<i32> {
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
    pub(super) fn estimate_step(&mut self, step: Step, target: i32, depth: i32) -> Metered<i32> {
        let gain = step.gain * STONE;
        let target = if step.again { target - gain } else { gain - target + 1 };
        let value = self.estimate_board(step.board, target, depth)?;
        Ok(if step.again { gain + value } else { gain - value })
    }

    /// A lower bound on the value if that reaches `target`, and otherwise an upper bound below it.
    pub(super) fn estimate_board(&mut self, board: Board, target: i32, depth: i32) -> Metered<i32> {
        let stones = board.stones();
        if stones <= self.endgame.stones() {
            return Ok(self.endgame.value(board) * STONE);
        }
        let most = stones * STONE;
        if target > most || target <= -most {
            return Ok(target.clamp(-most, most));
        }
        let known = self.estimates.get(board);
        if let Some(known) = known
            && known.depth() >= depth
            && known.is_lower() == (i32::from(known.value) >= target)
        {
            return Ok(known.value.into());
        }

        let judgement = self.network.judge(board);
        let value = judgement.value().clamp(-most, most);
        if (value - target).abs() * CERTAINTY >= depth * judgement.doubt() {
            return Ok(value);
        }

        let mut order = Order::new(board, |pit| judgement.promise(pit));
        if let Some(known) = known {
            order.promote(known.pit());
        }
        let top = order.top();
        let (mut best, mut best_pit) = (i32::MIN, 0);
        for (pit, promise) in order {
            let left = depth - (top - promise) / PROMISE_PER_DEPTH;
            if left <= 0 {
                break;
            }
            let step = self.meter.sow(board, pit)?;
            let value = self.estimate_step(step, target, left - PLY)?;
            if value > best {
                (best, best_pit) = (value, pit);
                if value >= target {
                    break;
                }
            }
        }
        self.estimates.put(board, Estimate::new(best, depth, best_pit, best >= target));
        Ok(best)
    }
}
