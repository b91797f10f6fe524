//! Exact margins, with no limit but the one that is asked for.

use std::sync::Arc;

use kalaha_rules::{Pit, Position};

use crate::{
    ENDGAME_STONES, Endgame, Network,
    board::Board,
    search::{Root, Search},
    weights::Weights,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SolverSize {
    /// Mester's own endgame table: ready in a tenth of a second.
    Small,
    /// An 18-stone table: it takes seconds to build, and pays on positions with many stones.
    Large,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Solution {
    /// Each legal move from the left, with the mover's final margin if that was proven.
    pub margins: Vec<(Pit, Option<i8>)>,
    pub positions: u64,
}

/// Proves margins. No answer depends on what it was asked before.
pub struct Solver {
    search: Search,
}

impl Solver {
    pub fn new(size: SolverSize) -> Self {
        let stones = match size {
            SolverSize::Small => ENDGAME_STONES,
            SolverSize::Large => 18,
        };
        let network = Network::new(&Weights::trained());
        Self { search: Search::new(Arc::new(network), Arc::new(Endgame::new(stones))) }
    }

    /// The margin after each move, spending at most `budget` positions on each.
    pub fn solve(&mut self, position: Position, budget: Option<u64>) -> Solution {
        let Some((mut root, lead)) = self.start(position, budget) else {
            return Solution::default();
        };
        let search = &mut self.search;
        let mut margins = Vec::new();
        for candidate in &mut root.candidates {
            search.meter.limit = search.meter.spent.saturating_add(budget.unwrap_or(u64::MAX));
            let proven = candidate.settle(search).ok();
            margins.push((candidate.pit, proven.map(|()| (lead + candidate.lower) as i8)));
        }
        margins.sort_unstable();
        Solution { margins, positions: search.meter.spent }
    }

    /// A best move and its margin, unless the game is over or `budget` is too small.
    pub fn best(&mut self, position: Position, budget: Option<u64>) -> Option<(Pit, i8)> {
        let (mut root, lead) = self.start(position, budget)?;
        self.search.meter.limit = budget.unwrap_or(u64::MAX);
        root.solve(&mut self.search).ok()?;
        Some((root.best().pit, (lead + root.best().lower) as i8))
    }

    fn start(&mut self, position: Position, budget: Option<u64>) -> Option<(Root, i32)> {
        let (board, lead) = Board::of(position)?;
        let expected = 1 << (board.stones() * 2 / 3).max(6);
        self.search.reset(budget.unwrap_or(u64::MAX).clamp(6, expected));
        Some((Root::new(&mut self.search, board).ok()?, lead))
    }
}
