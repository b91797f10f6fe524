//! Counts nodes. A node is one sowing, also one that is made only to order moves or to read off a
//! line. Every search sows through here, so none can pass its budget.

use kalaha_rules::Rules;

use crate::board::{Board, Step};

/// The search ran out of nodes. What it had stored until then still holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct OutOfNodes;

pub(crate) type Limited<T> = Result<T, OutOfNodes>;

#[derive(Debug, Clone)]
pub(crate) struct NodeCounter {
    pub rules: Rules,
    pub spent: u64,
    /// Sowing stops when `spent` gets here.
    pub limit: u64,
}

impl NodeCounter {
    pub const fn new(rules: Rules, limit: u64) -> Self {
        Self { rules, spent: 0, limit }
    }

    /// Sets the limit to `nodes` from now.
    pub const fn allow(&mut self, nodes: u64) {
        self.limit = self.spent.saturating_add(nodes);
    }

    /// Allows one of so many `parts` of what is left of `budget`.
    pub const fn allow_share(&mut self, budget: u64, parts: usize) {
        self.allow(budget.saturating_sub(self.spent) / parts as u64);
    }

    #[inline(always)]
    pub fn sow(&mut self, board: Board, pit: usize) -> Limited<Step> {
        if self.spent >= self.limit {
            return Err(OutOfNodes);
        }
        Ok(self.sow_unlimited(board, pit))
    }

    /// Counts the sowing, and ignores the limit.
    #[inline(always)]
    pub fn sow_unlimited(&mut self, board: Board, pit: usize) -> Step {
        self.spent += 1;
        board.sow(self.rules, pit)
    }
}
