//! Exact margins, with no limit but the one that is asked for.

use kalaha_rules::{Pit, Position, Rules};

use crate::{
    ENDGAME_STONES, Opening,
    board::{Board, PITS},
    knowledge::Library,
    search::{Root, Search},
    variety,
};

/// The solver's endgame table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SolverSize {
    /// Mester's own: ready in a tenth of a second.
    Small,
    /// One of this many stones. It takes [`crate::EndgameTable::bytes`] for each rule set, and
    /// about a second for each 30 MB.
    Stones(u8),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Solution {
    /// Each legal move from the left, with the mover's final margin if that was proven.
    pub margins: Vec<(Pit, Option<i8>)>,
    pub positions: u64,
}

/// Proves margins. No answer depends on what it was asked before.
///
/// A clone shares the endgame table, so threads can have one each.
#[derive(Clone)]
pub struct Solver {
    search: Search,
    library: Library,
}

impl Solver {
    /// [`Self::ready_for`] the standard rules.
    pub fn new(size: SolverSize) -> Self {
        Self::ready_for(Rules::STANDARD, size)
    }

    /// Builds the table for `rules` now. A position under other rules builds its own.
    pub fn ready_for(rules: Rules, size: SolverSize) -> Self {
        let stones = match size {
            SolverSize::Small => ENDGAME_STONES,
            SolverSize::Stones(stones) => stones,
        };
        let library = Library::new(stones);
        Self { search: Search::new(library.get(rules)), library }
    }

    /// The margin after each move, spending at most `budget` positions on each.
    pub fn solve(&mut self, position: Position, budget: Option<u64>) -> Solution {
        self.solve_with(position, budget, || ())
    }

    /// [`Self::solve`], calling `on_move_done` after each move.
    pub fn solve_with(
        &mut self,
        position: Position,
        budget: Option<u64>,
        mut on_move_done: impl FnMut(),
    ) -> Solution {
        let budget = budget.unwrap_or(u64::MAX);
        let Some((mut root, lead, guess)) = self.start(position, budget) else {
            return Solution::default();
        };
        let search = &mut self.search;
        let mut margins = Vec::new();
        for candidate in &mut root.candidates {
            // The move's own sowing is already made.
            let limit = search.meter.spent.saturating_add(budget.saturating_sub(1));
            search.meter.allow(guess);
            let _ = candidate.deepen(search);
            search.meter.limit = limit;
            let proven = candidate.prove_exact(search).ok();
            margins.push((candidate.pit, proven.map(|()| (lead + candidate.lower) as i8)));
            on_move_done();
        }
        margins.sort_unstable();
        Solution { margins, positions: search.meter.spent }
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

    /// Every move that Mester could vary between, with its exact margin.
    pub fn openings(&mut self, position: Position) -> Vec<Opening> {
        let Some((root, _)) = self.solved(position, u64::MAX) else { return Vec::new() };
        variety::openings(&mut self.search, &root, position, u64::MAX)
    }

    fn solved(&mut self, position: Position, budget: u64) -> Option<(Root, i32)> {
        let (mut root, lead) = self.guessed(position, budget)?;
        root.solve(&mut self.search).ok()?;
        Some((root, lead))
    }

    /// The moves with the likeliest first, and the mover's lead.
    fn guessed(&mut self, position: Position, budget: u64) -> Option<(Root, i32)> {
        let (mut root, lead, guess) = self.start(position, budget)?;
        self.search.meter.limit = guess;
        let _ = root.deepen(&mut self.search);
        self.search.meter.limit = budget;
        Some((root, lead))
    }

    /// The positions that the latest call spent.
    pub const fn positions(&self) -> u64 {
        self.search.meter.spent
    }

    /// The moves, the mover's lead, and the positions worth spending on a guess to start from.
    fn start(&mut self, position: Position, budget: u64) -> Option<(Root, i32, u64)> {
        let (board, lead) = Board::of(position)?;
        self.search.turn_to(position.rules(), &self.library);
        // A proof roughly doubles with every two stones above the table.
        let doublings = (self.search.above_table(board) / 2).min(20);
        let expected = (1 << 9 << doublings).min(budget.saturating_mul(PITS as u64));
        self.search.reset(expected.max(PITS as u64) * 4);
        let root = Root::new(&mut self.search, board).ok()?;
        Some((root, lead, (expected / 64).min(budget / 4)))
    }
}
