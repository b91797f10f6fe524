//! Earlier names, which keep working.

use kalaha_rules::Position;

use crate::{Decision, EndgameTable, Engine};

#[deprecated = "renamed to `EndgameTable`"]
pub type Endgame = EndgameTable;

#[deprecated = "renamed to `Decision`"]
pub type Verdict = Decision;

impl Engine {
    #[deprecated = "renamed to `decide`"]
    pub fn verdict(&mut self, position: Position, budget: u64) -> Option<Decision> {
        self.decide(position, budget)
    }
}
