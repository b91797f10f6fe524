//! Solving within a budget. The budget alone decides the endgame table, so that no "?" depends on
//! an earlier line.

use kalaha_engine::{ENDGAME_STONES, Solver};
use kalaha_rules::{Position, Rules};

use super::{
    question::{Question, UNKNOWN},
    tables::{FIRST_TRY_SHARE, MOST_STONES_ON_ONE_THREAD, cost, large_solver},
};

pub struct Budgeted {
    budget: u64,
    small: Solver,
    /// The table that the budget pays for, if any. It is built when the small one fails.
    stones: Option<u8>,
    large: Option<Solver>,
}

impl Budgeted {
    pub fn new(rules: Rules, most_stones: u8, budget: u64) -> Self {
        let sizes = ENDGAME_STONES + 1..=most_stones.min(MOST_STONES_ON_ONE_THREAD);
        let stones = sizes.into_iter().rfind(|stones| cost(*stones) <= budget / 2);
        Self { budget, small: Solver::new(rules, ENDGAME_STONES), stones, large: None }
    }

    pub fn answer(&mut self, position: Position, question: Question) -> String {
        let first_try = self.stones.map_or(self.budget, |stones| cost(stones) / FIRST_TRY_SHARE);
        let quick = question.ask_within(&mut self.small, position, first_try);
        let Some(stones) = self.stones.filter(|_| quick.contains(UNKNOWN)) else { return quick };
        let large = self.large.get_or_insert_with(|| large_solver(position.rules(), stones));
        question.ask_within(large, position, self.budget - first_try)
    }
}
