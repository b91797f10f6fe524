//! Counts positions. Every sowing of every search goes through here, so no budget is ever passed.

use kalaha_rules::Rules;

use crate::board::{Board, Step};

/// The search ran out of positions. What it had stored until then still holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Exhausted;

pub(crate) type Metered<T> = Result<T, Exhausted>;

#[derive(Debug, Clone)]
pub(crate) struct Meter {
    pub rules: Rules,
    pub spent: u64,
    /// Sowing stops when `spent` gets here.
    pub limit: u64,
}

impl Meter {
    pub const fn new(rules: Rules, limit: u64) -> Self {
        Self { rules, spent: 0, limit }
    }

    /// Sets the limit to `positions` from now.
    pub const fn allow(&mut self, positions: u64) {
        self.limit = self.spent.saturating_add(positions);
    }

    /// Allows one of so many `parts` of what is left of `budget`.
    pub const fn allow_share(&mut self, budget: u64, parts: usize) {
        self.allow(budget.saturating_sub(self.spent) / parts as u64);
    }

    #[inline(always)]
    pub fn sow(&mut self, board: Board, pit: usize) -> Metered<Step> {
        if self.spent >= self.limit {
            return Err(Exhausted);
        }
        Ok(self.sow_freely(board, pit))
    }

    /// For a search that has no limit.
    #[inline(always)]
    pub fn sow_freely(&mut self, board: Board, pit: usize) -> Step {
        self.spent += 1;
        board.sow(self.rules, pit)
    }
}
