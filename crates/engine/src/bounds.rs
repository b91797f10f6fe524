//! Bounds on a board's value that need no search. Every proof depends on their being right.
//!
//! A *scoring* pit has enough stones to reach its store. It only grows until it is emptied, and
//! sowing it stores a stone. A late end changes nothing here, since it never keeps a player with
//! stones from moving.

use kalaha_rules::{HouseRule, Rules};

use crate::board::{Board, scoring_pits};

impl Board {
    /// The least and the most that the value can be.
    #[inline(always)]
    pub(crate) const fn bounds(self, rules: Rules) -> (i32, i32) {
        let (mine, theirs) = (scoring_pits(self.mine), scoring_pits(self.theirs));
        let (mine, theirs) = if rules.has(HouseRule::Relay) | rules.has(HouseRule::Finisher) {
            // One turn can lift all of the other side's pits, or end the game and take them. Only
            // the move that is about to be made is sure.
            ((mine > 0) as i32, 0)
        } else if rules.has(HouseRule::NoCapture) {
            // Each is sown by its owner, or kept at the end.
            (mine, theirs)
        } else {
            // The same, unless it is captured first. A capture takes one pit and ends the turn,
            // so each player can sow every other one in time.
            ((mine + 1) / 2, theirs / 2)
        };
        (2 * mine - self.stones(), self.stones() - 2 * theirs)
    }
}
