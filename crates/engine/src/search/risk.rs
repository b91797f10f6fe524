//! How likely a person is to carry a won game home, which tells Mester's lost moves apart.
//!
//! The person plays the natural moves for some turns, and Mester answers with what suits that
//! play worst. What is left of the person's lead then counts against the stones still in play.

use super::Search;
use crate::{
    board::{Board, Step},
    meter::Metered,
    natural::natural_moves,
    network::STONE,
};

/// The risk of a game that cannot be saved.
pub(crate) const CERTAIN: i32 = 1000;
/// Mester's later moves are tried if they look at most this much worse than its best.
const WORTH_TRYING: i32 = 3 * STONE;
/// A glance can be wrong, so only a margin of this much is without risk.
const SAFE: i32 = 2 * STONE;

impl Search {
    /// The risk after Mester's `step`, from a `lead` before it, with `turns` of the person's to go.
    pub fn risk(&mut self, step: Step, lead: i32, turns: u8) -> Metered<i32> {
        self.risk_at(step, self.glance(step), lead, turns)
    }

    fn risk_at(&mut self, step: Step, value: i32, lead: i32, turns: u8) -> Metered<i32> {
        let margin = lead * STONE + value;
        match step {
            _ if turns == 0 || is_settled(margin, step.board) => Ok(standing(margin, step.board)),
            Step { board, gain, again: true } => self.least_risk(board, lead + gain, turns),
            Step { board, gain, .. } => self.mean_risk(board, lead + gain, turns),
        }
    }

    /// Mester is to move.
    fn least_risk(&mut self, board: Board, lead: i32, turns: u8) -> Metered<i32> {
        let steps = board.moves().map(|pit| self.meter.sow(board, pit));
        let steps = steps.collect::<Metered<Vec<_>>>()?;
        let values: Vec<i32> = steps.iter().map(|step| self.glance(*step)).collect();
        let worst_tried = values.iter().max().map_or(0, |best| best - WORTH_TRYING);
        let mut tried = steps.into_iter().zip(values).filter(|(_, value)| *value >= worst_tried);
        tried.try_fold(CERTAIN, |least, (step, value)| match least {
            0 => Ok(0),
            _ => Ok(least.min(self.risk_at(step, value, lead, turns)?)),
        })
    }

    /// The person is to move, and `lead` is still Mester's.
    fn mean_risk(&mut self, board: Board, lead: i32, turns: u8) -> Metered<i32> {
        let (steps, mut sum) = (natural_moves(&mut self.meter, board)?, 0);
        for &step in &steps {
            let margin = lead * STONE - self.glance(step);
            sum += match step {
                _ if is_settled(margin, step.board) => standing(margin, step.board),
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

/// The risk at a glance: the share of the stones in play that Mester is behind by.
fn standing(margin: i32, board: Board) -> i32 {
    match board.stones() {
        0 => CERTAIN * i32::from(margin < 0),
        stones => ((SAFE - margin) * CERTAIN / (stones * STONE)).clamp(0, CERTAIN),
    }
}
