//! The *risk* that a person keeps a win, by which Master picks among its moves in a lost game.
//!
//! The person plays the natural moves for some turns, and Master answers with what suits that
//! play worst. What is left of the person's lead then counts against the stones still in play.

use super::Search;
use crate::{
    board::{Board, Step},
    counter::Limited,
    natural::natural_moves,
    network::STONE,
};

/// The risk of a game that cannot be saved.
pub(crate) const CERTAIN: i32 = 1000;
/// Master's later moves are tried if they look at most this much worse than its best.
const WORTH_TRYING: i32 = 3 * STONE;
/// A static value can be wrong, so only a margin of this much is without risk.
const SAFE: i32 = 2 * STONE;

impl Search {
    /// The risk after Master's `step`, from a `lead` before it, with `turns` of the person's to go.
    pub fn risk(&mut self, step: Step, lead: i32, turns: u8) -> Limited<i32> {
        self.risk_at(step, self.bounded_value(step), lead, turns)
    }

    fn risk_at(&mut self, step: Step, value: i32, lead: i32, turns: u8) -> Limited<i32> {
        let margin = lead * STONE + value;
        match step {
            _ if turns == 0 || is_settled(margin, step.board) => {
                Ok(static_risk(margin, step.board))
            }
            Step { board, gain, again: true } => self.least_risk(board, lead + gain, turns),
            Step { board, gain, .. } => self.mean_risk(board, lead + gain, turns),
        }
    }

    /// Master is to move.
    fn least_risk(&mut self, board: Board, lead: i32, turns: u8) -> Limited<i32> {
        let steps = board.moves().map(|pit| self.counter.sow(board, pit));
        let steps = steps.collect::<Limited<Vec<_>>>()?;
        let values: Vec<i32> = steps.iter().map(|step| self.bounded_value(*step)).collect();
        let worst_tried = values.iter().max().map_or(0, |best| best - WORTH_TRYING);
        let mut tried = steps.into_iter().zip(values).filter(|(_, value)| *value >= worst_tried);
        tried.try_fold(CERTAIN, |least, (step, value)| match least {
            0 => Ok(0),
            _ => Ok(least.min(self.risk_at(step, value, lead, turns)?)),
        })
    }

    /// The person is to move, and `lead` is still Master's.
    fn mean_risk(&mut self, board: Board, lead: i32, turns: u8) -> Limited<i32> {
        let (steps, mut sum) = (natural_moves(&mut self.counter, board)?, 0);
        for &step in &steps {
            let margin = lead * STONE - self.bounded_value(step);
            sum += match step {
                _ if is_settled(margin, step.board) => static_risk(margin, step.board),
                Step { board, gain, again: true } => self.mean_risk(board, lead - gain, turns)?,
                Step { board, gain, .. } => self.least_risk(board, lead - gain, turns - 1)?,
            };
        }
        Ok(sum / steps.len().max(1) as i32)
    }
}

const fn is_settled(margin: i32, board: Board) -> bool {
    margin >= SAFE || board.is_over()
}

/// The risk with no search: the share of the stones in play that Master is behind by.
fn static_risk(margin: i32, board: Board) -> i32 {
    match board.stones() {
        0 => CERTAIN * i32::from(margin < 0),
        stones => ((SAFE - margin) * CERTAIN / (stones * STONE)).clamp(0, CERTAIN),
    }
}
