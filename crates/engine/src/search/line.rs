//! The principal variation: the play that the search expects after a move.

use kalaha_rules::Pit;

use super::{Candidate, Root, Search};
use crate::{board::Board, book::Book, counter::Limited};

/// No one move of a line may take more than this share of what is left for the line.
const SHARE: usize = 12;

impl Search {
    /// The line that starts with `first`, to the end of the game or until the nodes run out.
    pub fn line(&mut self, first: Candidate, book: &Book) -> Vec<Pit> {
        let limit = self.counter.limit;
        let (mut line, mut last) = (vec![first.pit], first);
        while !last.step.board.is_over() {
            let rest = last.lower - last.step.gain;
            let value = last.is_exact().then_some(if last.step.again { rest } else { -rest });
            let next = self.expected_move(last.step.board, value, book);
            self.counter.limit = limit;
            let Ok(next) = next else { break };
            line.push(next.pit);
            last = next;
        }
        line
    }

    /// A best move: if possible, one that is proven to keep the board's known `value`.
    fn expected_move(
        &mut self,
        board: Board,
        value: Option<i32>,
        book: &Book,
    ) -> Limited<Candidate> {
        let mut root = Root::new(self, board)?;
        if let Some(entry) = book.get(board) {
            root.follow(entry);
            return Ok(*root.best());
        }
        let budget = self.counter.limit;
        if let Some(value) = value {
            self.counter.allow_share(budget, SHARE);
            root.candidates.sort_by_key(|candidate| candidate.lower < value);
            if root.prove_at_least(self, value) == Ok(true) {
                return Ok(Candidate { upper: value, ..*root.best() });
            }
        }
        self.counter.allow_share(budget, SHARE);
        let _ = root.deepen(self);
        Ok(*root.best())
    }
}
