//! How Master spends its budget on a move.
//!
//! A search that runs out of nodes leaves all that it found in the [`Root`]. That is the normal way
//! for each step here to end, so the errors are ignored.

use kalaha_protocol::Choice;

use crate::{
    board::Board,
    search::{Root, Search},
};

/// The search stops this share short of the budget, which an analysis spends on the other moves.
const ANALYSIS_SHARE: u64 = 8;
/// Each round may spend up to the budget divided by this, so that easy positions end early.
const ROUNDS: [u64; 3] = [128, 8, 1];
/// A proof is only tried if at most this many stones decide it, since a larger one would not
/// finish.
const PROOF_REACH: i32 = 38;

/// A move that Master may play.
#[derive(Debug, Clone, Copy)]
pub struct Decision {
    pub choice: Choice,
    /// Whether the search itself proved that the move wins. That is never so for an only move, or
    /// for one whose value comes from a book.
    pub proves_win: bool,
}

/// Searches for the best move, and puts it first in `root`. `lead` is the mover's lead in the
/// stores.
pub(crate) fn think(search: &mut Search, root: &mut Root, board: Board, lead: i32, budget: u64) {
    let winning = 1 - lead;
    let can_solve = board.stones() <= PROOF_REACH;
    let can_prove_win = board.stones() + winning <= PROOF_REACH;
    for round in ROUNDS {
        let limit = (budget - budget / ANALYSIS_SHARE) / round;
        let is_winning = |root: &Root| root.best().value() >= winning;
        let wants_win = can_prove_win && is_winning(root) && root.best().lower < winning;
        search.counter.limit = if can_solve || wants_win { limit / 2 } else { limit };
        let _ = root.deepen(search);

        search.counter.limit = limit;
        if can_prove_win && is_winning(root) {
            let _ = root.prove_at_least(search, winning);
        }
        let _ = if can_solve { root.solve(search) } else { root.deepen(search) };
    }
}
