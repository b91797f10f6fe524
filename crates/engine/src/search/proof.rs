//! The exact search. Values are in whole stones, and have the parity of the stones on the board.
//!
//! The network only decides what is tried first, so no result depends on its being right.

use super::{
    Search,
    order::Order,
    records::{Estimate, Proof},
};
use crate::{
    board::{Board, PITS, Step, reaches_store},
    counter::Limited,
    network::{Evaluation, STONE},
};

// A proof is smallest when the winner takes stones off the board quickly, so these favour that
// over the very best move.

/// This is added to the policy of a move that reaches the store.
const STORE_BONUS: i32 = 200;
/// From this height, the moves are sown to be put in order, unless all are expected to fail.
const PREVIEW_HEIGHT: i32 = 12;
/// What a sown move scores, in [`STONE`]s, for each stone that it takes off the board.
const STONE_BONUS: i32 = 100;
/// What it loses for each reply that the opponent has.
const REPLY_PENALTY: i32 = 25;
/// From this height, the selective search picks the first move of a close contest.
const SCOUT_HEIGHT: i32 = 28;
const SCOUT_DEPTH_PER_HEIGHT: i32 = 4;
/// How far from the target a value still counts as close.
const CLOSE: i32 = 3 * STONE;

/// Halfway between the least value that reaches `target` and the most that does not, in [`STONE`]s.
#[inline(always)]
pub(crate) const fn threshold_below(board: Board, target: i32) -> i32 {
    (target + ((target ^ board.stones()) & 1) - 1) * STONE
}

impl Search {
    /// A lower bound on the move's value if that reaches `target`, and otherwise an upper bound
    /// below it.
    #[inline(always)]
    pub(super) fn prove(&mut self, step: Step, target: i32) -> Limited<i32> {
        let (board, target) = (step.board, step.next_target(target));
        let (lower, upper) = board.bounds(self.rules());
        let value = if (target > upper) | (target <= lower) {
            target.clamp(lower, upper)
        } else if board.stones() <= self.endgame.stones() {
            self.endgame.value(board)
        } else {
            let unsearched = Proof { lower: lower as i8, upper: upper as i8, work: 0 };
            self.prove_board(board, unsearched, target)?
        };
        Ok(step.value(value))
    }

    // With the target feature, the network can be inlined here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "simd"), target_feature(enable = "simd128"))]
    fn prove_board(&mut self, board: Board, unsearched: Proof, target: i32) -> Limited<i32> {
        let mut proof = self.proofs.get(board).unwrap_or(unsearched);
        if i32::from(proof.lower) >= target {
            return Ok(proof.lower.into());
        }
        if i32::from(proof.upper) < target {
            return Ok(proof.upper.into());
        }

        let (spent, evaluation) = (self.counter.spent, self.network.evaluate(board));
        let best = self.prove_moves(board, &evaluation, target)?;
        *(if best >= target { &mut proof.lower } else { &mut proof.upper }) = best as i8;
        proof.work = proof.work.max((self.counter.spent - spent + 1).ilog2() as u8);
        self.proofs.put(board, proof);
        Ok(best)
    }

    #[inline(always)]
    fn prove_moves(&mut self, board: Board, evaluation: &Evaluation, target: i32) -> Limited<i32> {
        let (height, threshold) = (self.height(board, target), threshold_below(board, target));
        let ahead = evaluation.value() - threshold;

        if height < PREVIEW_HEIGHT || ahead < -CLOSE {
            let bonus = |pit| STORE_BONUS * i32::from(reaches_store(board.mine, pit));
            let order = Order::new(board, None, |pit| evaluation.policy(pit) + bonus(pit));
            return self.prove_any(order, target, |search, pit| search.counter.sow(board, pit));
        }

        let mut steps = [Step::default(); PITS];
        for pit in board.moves() {
            steps[pit] = self.counter.sow(board, pit)?;
            self.proofs.prefetch(steps[pit].board);
        }
        for pit in board.moves() {
            let (lower, _) = self.known_bounds(steps[pit]);
            if lower >= target {
                return Ok(lower);
            }
        }
        let mut scores = [0; PITS];
        for pit in board.moves() {
            scores[pit] = self.preview(steps[pit]);
        }
        let mut first = None;
        if height >= SCOUT_HEIGHT
            && ahead < CLOSE
            && self.estimate_board(board, threshold, height * SCOUT_DEPTH_PER_HEIGHT)? >= threshold
        {
            first = self.estimates.get(board).and_then(Estimate::pit);
        }
        self.prove_any(Order::new(board, first, |pit| scores[pit]), target, |_, pit| Ok(steps[pit]))
    }

    /// The *height* measures how large a proof is. It is twice the stones that must leave the board
    /// before the bounds or the endgame table tell whether the value reaches `target`.
    #[inline(always)]
    pub fn height(&self, board: Board, target: i32) -> i32 {
        (board.stones() - target.abs()).min(2 * (board.stones() - self.endgame.stones()))
    }

    #[inline(always)]
    fn preview(&self, step: Step) -> i32 {
        let replies = if step.again { 0 } else { step.board.moves().count() as i32 };
        self.static_value(step) - STONE_BONUS * step.board.stones() - REPLY_PENALTY * replies
    }

    /// Tries moves until one reaches `target`.
    #[inline(always)]
    fn prove_any(
        &mut self,
        order: Order,
        target: i32,
        sow: impl Fn(&mut Self, usize) -> Limited<Step>,
    ) -> Limited<i32> {
        let mut best = i32::MIN;
        for (pit, _) in order {
            let step = sow(self, pit)?;
            best = best.max(self.prove(step, target)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }
}
