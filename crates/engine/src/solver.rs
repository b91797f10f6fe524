//! Proves margins on one thread, with Master's exact search.

use kalaha_rules::{Pit, Position, Rules};

use crate::{
    ENDGAME_STONES, Opening,
    board::{Board, PITS},
    evaluator::EvaluatorCache,
    search::{Root, Search},
    variety,
};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Solution {
    /// Each legal move from the left, with the mover's final margin if that was proven.
    pub margins: Vec<(Pit, Option<i8>)>,
    pub nodes: u64,
}

/// Proves margins. No answer depends on what it was asked before.
///
/// A clone shares the endgame table, so threads can have one each.
#[derive(Clone)]
pub struct Solver {
    search: Search,
    evaluators: EvaluatorCache,
}

impl Default for Solver {
    /// A solver with Master's own endgame table, which is ready in a tenth of a second.
    fn default() -> Self {
        Self::new(Rules::STANDARD, ENDGAME_STONES)
    }
}

impl Solver {
    /// Builds the endgame table for `rules` now. Those for other rules are built when needed.
    pub fn new(rules: Rules, endgame_stones: u8) -> Self {
        let evaluators = EvaluatorCache::new(endgame_stones);
        Self { search: Search::new(evaluators.get(rules)), evaluators }
    }

    /// Keeps the transposition tables within `bytes`. Otherwise they can grow to 268 MB.
    #[must_use]
    pub const fn with_memory_limit(mut self, bytes: u64) -> Self {
        self.search.memory_limit = bytes;
        self
    }

    /// The margin after each move, spending at most `budget` nodes on each.
    pub fn solve(&mut self, position: Position, budget: Option<u64>) -> Solution {
        let budget = budget.unwrap_or(u64::MAX);
        let Some((mut root, lead, guess)) = self.start(position, budget) else {
            return Solution::default();
        };
        let search = &mut self.search;
        let mut margins = Vec::new();
        for candidate in &mut root.candidates {
            // The move's own sowing is already made.
            let limit = search.counter.spent.saturating_add(budget.saturating_sub(1));
            search.counter.allow(guess);
            let _ = candidate.deepen(search);
            search.counter.limit = limit;
            let proven = candidate.prove_exact(search).ok();
            margins.push((candidate.pit, proven.map(|()| (lead + candidate.lower) as i8)));
        }
        margins.sort_unstable();
        Solution { margins, nodes: search.counter.spent }
    }

    /// A best move and its margin, unless the game is over or `budget` is too small.
    pub fn best(&mut self, position: Position, budget: Option<u64>) -> Option<(Pit, i8)> {
        let (root, lead) = self.solved(position, budget.unwrap_or(u64::MAX))?;
        Some((root.best().pit, (lead + root.best().lower) as i8))
    }

    /// Whether the mover's margin is at least `margin`, unless the game is over or `budget` is too
    /// small.
    pub fn reaches(&mut self, position: Position, margin: i8, budget: Option<u64>) -> Option<bool> {
        let (mut root, lead) = self.guessed(position, budget.unwrap_or(u64::MAX))?;
        root.prove_at_least(&mut self.search, i32::from(margin) - lead).ok()
    }

    /// Every move that Master could vary between, with its exact margin.
    pub fn openings(&mut self, position: Position) -> Vec<Opening> {
        let Some((root, _)) = self.solved(position, u64::MAX) else { return Vec::new() };
        variety::openings(&mut self.search, root, position, u64::MAX)
    }

    fn solved(&mut self, position: Position, budget: u64) -> Option<(Root, i32)> {
        let (mut root, lead) = self.guessed(position, budget)?;
        root.solve(&mut self.search).ok()?;
        Some((root, lead))
    }

    /// The moves with the likeliest best one first, and the mover's lead.
    fn guessed(&mut self, position: Position, budget: u64) -> Option<(Root, i32)> {
        let (mut root, lead, guess) = self.start(position, budget)?;
        self.search.counter.limit = guess;
        let _ = root.deepen(&mut self.search);
        self.search.counter.limit = budget;
        Some((root, lead))
    }

    /// The nodes that the latest call spent.
    pub const fn nodes(&self) -> u64 {
        self.search.counter.spent
    }

    /// The moves, the mover's lead, and the nodes worth spending on a guess to start from.
    fn start(&mut self, position: Position, budget: u64) -> Option<(Root, i32, u64)> {
        let (board, lead) = Board::of(position)?;
        self.search.use_rules(position.rules(), &self.evaluators);
        // A proof roughly doubles with every two stones above the table.
        let doublings = (self.search.above_endgame(board) / 2).min(20);
        let expected = (1 << 9 << doublings).min(budget.saturating_mul(PITS as u64));
        self.search.reset(expected.max(PITS as u64) * 4);
        let root = Root::new(&mut self.search, board).ok()?;
        Some((root, lead, (expected / 64).min(budget / 4)))
    }
}
