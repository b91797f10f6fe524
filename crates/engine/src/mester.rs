//! How Mester spends its budget on a move.
//!
//! A search that the meter cuts off leaves all that it found in the [`Root`], so running out is
//! the normal way for each step here to end, and is not an error.

use crate::{
    board::Board,
    search::{Root, Search},
};

/// The search stops this share short of the budget, which an analysis spends on the other moves.
const ANALYSIS_SHARE: u64 = 8;
/// Each round may spend up to the budget divided by this, so that easy positions end early.
const ROUNDS: [u64; 3] = [128, 8, 1];
/// A proof that starts further than this from its bound is too large to try.
const PROOF_REACH: i32 = 38;

/// Searches for the best move, which ends up first in `root`. `lead` is the mover's, in the stores.
pub(crate) fn think(search: &mut Search, root: &mut Root, board: Board, lead: i32, budget: u64) {
    let winning = 1 - lead;
    let can_solve = board.stones() <= PROOF_REACH;
    let can_prove_win = board.stones() + winning <= PROOF_REACH;
    for round in ROUNDS {
        let limit = (budget - budget / ANALYSIS_SHARE) / round;
        let is_winning = |root: &Root| root.best().value() >= winning;
        let wants_win = can_prove_win && is_winning(root) && root.best().lower < winning;
        search.meter.limit = if can_solve || wants_win { limit / 2 } else { limit };
        let _ = root.deepen(search);

        search.meter.limit = limit;
        if can_prove_win && is_winning(root) {
            let _ = root.prove_at_least(search, winning);
        }
        let _ = if can_solve { root.solve(search) } else { root.deepen(search) };
    }
}
