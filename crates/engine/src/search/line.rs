//! The play that the search expects after a move.

use kalaha_rules::Pit;

use super::{Candidate, Root, Search};
use crate::{board::Board, meter::Metered};

/// The mover's turn, the answer, the mover's next turn, and the answer to that.
const TURNS: u32 = 4;
/// No one move of a line may take more than this share of what is left for it.
const SHARE: u64 = 6;

impl Search {
    /// The line that starts with `first`, as far as the meter allows. It goes on to the end of the
    /// game if the endgame table is reached.
    pub fn line(&mut self, first: &Candidate) -> Vec<Pit> {
        let mut line = vec![first.pit];
        let (mut last, mut turns) = (*first, 0);
        loop {
            let board = last.step.board;
            turns += u32::from(!last.step.again);
            if board.is_over() || (turns >= TURNS && board.stones() > self.endgame.stones()) {
                return line;
            }
            let rest = last.lower - last.step.gain;
            let value = last.is_exact().then_some(if last.step.again { rest } else { -rest });
            let Ok(next) = self.expected_move(board, value) else {
                return line;
            };
            line.push(next.pit);
            last = next;
        }
    }

    /// A best move: one that keeps the board's proven `value`, where there is one.
    fn expected_move(&mut self, board: Board, value: Option<i32>) -> Metered<Candidate> {
        let mut root = Root::new(self, board)?;
        let limit = self.meter.limit;
        self.meter.limit = self.meter.spent + (limit - self.meter.spent) / SHARE;
        if let Some(value) = value {
            if let Some(pit) = self.proven_move(board)
                && let Some(index) = root.candidates.iter().position(|c| c.pit.index() == pit)
            {
                root.promote(index);
            }
            if root.secure(self, value) == Ok(true) {
                root.candidates[0].upper = value;
            }
        } else {
            let _ = root.deepen(self);
        }
        self.meter.limit = limit;
        Ok(*root.best())
    }
}
