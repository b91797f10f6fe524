//! Solving within a budget. The budget alone decides the endgame table, so that no "?" depends on
//! an earlier line.

use anyhow::Result;
use kalaha_engine::{ENDGAME_STONES, Solver};
use kalaha_rules::{Position, Rules};

use super::{
    question::{Question, UNKNOWN},
    resources::Resources,
    tables::{FIRST_TRY_SHARE, MOST_STONES_ON_ONE_THREAD, cost, large_solver},
};

pub struct Budgeted {
    budget: u64,
    small: Solver,
    /// The table that the budget pays for, if any. It is built when the small one fails.
    stones: Option<u8>,
    large: Option<Solver>,
    /// The most bytes for each solver's transposition tables.
    memory_limit: u64,
}

impl Budgeted {
    pub fn new(rules: Rules, resources: &Resources, budget: u64) -> Result<Self> {
        let most_stones = resources.most_stones()?;
        let sizes = ENDGAME_STONES + 1..=most_stones.min(MOST_STONES_ON_ONE_THREAD);
        let stones = sizes.into_iter().rfind(|stones| cost(*stones) <= budget / 2);
        let memory_limit = resources.room_beside(stones.unwrap_or(ENDGAME_STONES)) / 3;
        let small = Solver::new(rules, ENDGAME_STONES).with_memory_limit(memory_limit);
        Ok(Self { budget, small, stones, large: None, memory_limit })
    }

    pub fn answer(&mut self, position: Position, question: Question) -> String {
        let first_try = self.stones.map_or(self.budget, |stones| cost(stones) / FIRST_TRY_SHARE);
        let quick = question.ask_within(&mut self.small, position, first_try);
        let Some(stones) = self.stones.filter(|_| quick.contains(UNKNOWN)) else { return quick };
        let large = self.large.get_or_insert_with(|| {
            large_solver(position.rules(), stones).with_memory_limit(self.memory_limit)
        });
        question.ask_within(large, position, self.budget - first_try)
    }
}
