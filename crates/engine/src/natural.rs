//! The moves that a person finds natural, which is what a remembered line is carried on with.

use crate::{
    board::{Board, LAP, PITS, Step, count},
    meter::{Meter, Metered},
};

/// The extra move nearest the store, or else the best captures less the largest that they allow.
pub(crate) fn natural_moves(meter: &mut Meter, board: Board) -> Metered<Vec<Step>> {
    let mut rated = Vec::new();
    for pit in board.moves() {
        let step = meter.sow(board, pit)?;
        if step.again {
            return Ok(vec![step]);
        }
        rated.push((step, captured(board, pit, step)));
    }
    for (Step { board, .. }, worth) in &mut rated {
        *worth -= board.moves().try_fold(0, |most, pit| {
            Ok(captured(*board, pit, meter.sow(*board, pit)?).max(most))
        })?;
    }
    let most = rated.iter().map(|(_, worth)| *worth).max();
    Ok(rated.into_iter().filter(|(_, worth)| Some(*worth) == most).map(|it| it.0).collect())
}

/// What a sowing gains beyond the stones that its first lift drops in the store.
const fn captured(board: Board, pit: usize, step: Step) -> i32 {
    step.gain - ((count(board.mine, pit) + pit + LAP - PITS) / LAP) as i32
}
