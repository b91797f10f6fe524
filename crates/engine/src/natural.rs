//! The moves that a person finds natural. Hard and Master expect them of an opponent who no longer
//! follows a remembered line.

use crate::{
    board::{Board, LAP, PITS, Step, count},
    counter::{Limited, NodeCounter},
};

/// Returns the extra move nearest the store if there is one. Otherwise it returns the moves that
/// capture most, less the largest capture that each allows.
pub(crate) fn natural_moves(counter: &mut NodeCounter, board: Board) -> Limited<Vec<Step>> {
    let mut rated = Vec::new();
    for pit in board.moves() {
        let step = counter.sow(board, pit)?;
        if step.again {
            return Ok(vec![step]);
        }
        rated.push((step, captured(board, pit, step)));
    }
    for (Step { board, .. }, worth) in &mut rated {
        *worth -= board.moves().try_fold(0, |most, pit| {
            Ok(captured(*board, pit, counter.sow(*board, pit)?).max(most))
        })?;
    }
    let most = rated.iter().map(|(_, worth)| *worth).max();
    Ok(rated.into_iter().filter(|(_, worth)| Some(*worth) == most).map(|it| it.0).collect())
}

/// What a sowing gains beyond the stones that its first lift drops in the store.
const fn captured(board: Board, pit: usize, step: Step) -> i32 {
    step.gain - ((count(board.mine, pit) + pit + LAP - PITS) / LAP) as i32
}
