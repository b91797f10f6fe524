//! The selective search. Values are in [`STONE`]s.
//!
//! Depth is fractional, in sixteenths of a ply. A move costs more depth the lower its policy is,
//! and a line stops as soon as the network is sure enough which side of the target it is on.

use super::{Search, order::Order, records::Estimate, state::nearest_value};
use crate::{
    board::{Board, Step},
    counter::Limited,
    network::{Evaluation, STONE},
};

/// The move with the highest policy costs this much depth, and less if it gives an extra move.
const MOVE_COST: i32 = 16;
const EXTRA_MOVE_COST: i32 = 10;
/// Another move is reduced by one for each this much that its policy is lower.
const POLICY_PER_DEPTH: i32 = 6;
/// A move that reaches the target with at least this reduction is searched again at full depth.
const RESEARCH_REDUCTION: i32 = 32;
/// A line stops with this much depth left for each uncertainty that lies between the value and the
/// target. A mover who is behind needs only one surprise, so that is searched further.
const DEPTH_IF_AHEAD: i32 = 50;
const DEPTH_IF_BEHIND: i32 = 34;
/// In the same way, a stored bound counts as this much deeper than it was searched.
const DEPTH_IF_STORED: i32 = 20;
/// Values are narrowed down to this.
const PRECISION: i32 = STONE;

/// The depths of an iterative deepening, up to the most that an [`Estimate`] holds.
pub(crate) fn depths() -> impl Iterator<Item = i32> {
    const STRIDE: i32 = 44;
    (STRIDE..1 << 12).step_by(STRIDE as usize)
}

impl Search {
    /// The value that `board` probably has, by a search that is much smaller than its proof.
    pub fn guess(&mut self, board: Board) -> i32 {
        // A proof roughly doubles with every two stones above the endgame table.
        self.counter.allow(1 << 4 << (self.above_endgame(board) / 2).min(22));
        let step = Step::stay(board);
        let mut estimate = self.bounded_value(step);
        for depth in depths() {
            let Ok(deeper) = self.estimate(step, estimate, depth) else { break };
            estimate = deeper;
        }
        nearest_value(estimate, board.bounds(self.rules()))
    }

    /// Estimates a move's value. The target moves away from `guess` until the value is bracketed,
    /// and is then bisected.
    pub(crate) fn estimate(&mut self, step: Step, guess: i32, depth: i32) -> Limited<i32> {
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
    pub(crate) fn estimate_step(&mut self, step: Step, target: i32, depth: i32) -> Limited<i32> {
        let step = step.in_units(STONE);
        Ok(step.value(self.estimate_board(step.board, step.next_target(target), depth)?))
    }

    /// A lower bound on the value if that reaches `target`, and otherwise an upper bound below it.
    #[inline(always)]
    pub(super) fn estimate_board(&mut self, board: Board, target: i32, depth: i32) -> Limited<i32> {
        let stones = board.stones();
        let most = stones * STONE;
        if (target > most) | (target <= -most) {
            return Ok(target.clamp(-most, most));
        }
        if stones <= self.endgame.stones() {
            return Ok(self.endgame.value(board) * STONE);
        }
        self.estimates.prefetch(board);
        let evaluation = self.network.evaluate(board);
        let value = evaluation.value().clamp(-most, most);
        let (ahead, uncertainty) = (value - target, evaluation.uncertainty());
        if (ahead * DEPTH_IF_AHEAD).max(-ahead * DEPTH_IF_BEHIND) >= depth * uncertainty {
            return Ok(value);
        }
        let is_deep_enough = |known: Estimate| {
            (i32::from(known.value) - target).abs() * DEPTH_IF_STORED
                >= (depth - known.depth()) * uncertainty
        };
        match self.estimates.get(board) {
            Some(known) if known.decides(target) && is_deep_enough(known) => Ok(known.value.into()),
            known => self.estimate_moves(
                board,
                &evaluation,
                known.and_then(Estimate::pit),
                target,
                depth,
            ),
        }
    }

    // With the target feature, the network can be inlined here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "simd"), target_feature(enable = "simd128"))]
    fn estimate_moves(
        &mut self,
        board: Board,
        evaluation: &Evaluation,
        mut best_pit: Option<usize>,
        target: i32,
        depth: i32,
    ) -> Limited<i32> {
        let mut best = i32::MIN;
        for (pit, shortfall) in Order::new(board, best_pit, |pit| evaluation.policy(pit)) {
            let reduction = shortfall / POLICY_PER_DEPTH;
            if reduction >= depth {
                break;
            }
            let step = self.counter.sow(board, pit)?;
            let depth = depth - if step.again { EXTRA_MOVE_COST } else { MOVE_COST };
            let mut value = self.estimate_step(step, target, depth - reduction)?;
            if (value >= target) & (reduction >= RESEARCH_REDUCTION) {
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
