//! The exact search. Values are in whole stones, and have the parity of the stones on the board.
//!
//! The network only decides what is tried first, so no result depends on its being right.

use super::{Search, order::Order};
use crate::{
    board::{Board, Step},
    meter::Metered,
    table::Record,
};

/// Proven bounds on a board's value.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof {
    lower: i8,
    upper: i8,
    pit: u8,
    /// The logarithm of the positions that it took.
    work: u8,
}

impl Record for Proof {
    fn worth(self) -> u32 {
        self.work.into()
    }
}

impl Search {
    /// The move that did best when `board` was last proven.
    pub(super) fn proven_move(&self, board: Board) -> Option<usize> {
        self.proofs.get(board).map(|proof| proof.pit.into())
    }

    /// [`Self::prove_board`] for a move.
    #[inline(always)]
    pub(super) fn prove_step(&mut self, step: Step, target: i32) -> Metered<i32> {
        let target = if step.again { target - step.gain } else { step.gain - target + 1 };
        Ok(step.value(self.prove_board(step.board, target)?))
    }

    /// A lower bound on the value if that reaches `target`, and otherwise an upper bound below it.
    fn prove_board(&mut self, board: Board, target: i32) -> Metered<i32> {
        let stones = board.stones();
        if target > stones || target <= -stones {
            return Ok(target.clamp(-stones, stones));
        }
        if stones <= self.endgame.stones() {
            return Ok(self.endgame.value(board));
        }
        let known = self.proofs.get(board);
        let mut proof =
            known.unwrap_or(Proof { lower: -stones as i8, upper: stones as i8, pit: 0, work: 0 });
        if i32::from(proof.lower) >= target {
            return Ok(proof.lower.into());
        }
        if i32::from(proof.upper) < target {
            return Ok(proof.upper.into());
        }

        let judgement = self.network.judge(board);
        let mut order = Order::new(board, |pit| judgement.promise(pit));
        if known.is_some() {
            order.promote(proof.pit.into());
        }
        let spent = self.meter.spent;
        let mut best = i32::MIN;
        for (pit, _) in order {
            let step = self.meter.sow(board, pit)?;
            let value = self.prove_step(step, target)?;
            if value > best {
                (best, proof.pit) = (value, pit as u8);
                if value >= target {
                    break;
                }
            }
        }
        *(if best >= target { &mut proof.lower } else { &mut proof.upper }) = best as i8;
        proof.work = proof.work.max((self.meter.spent - spent + 1).ilog2() as u8);
        self.proofs.put(board, proof);
        Ok(best)
    }
}
