//! Answers the page's queries.

use std::sync::Arc;

use kalaha_protocol::{Analysis, Answer, BUDGET, Choice, Query, Reply};
use kalaha_rules::{Level, Pit, Position};

use crate::{
    EndgameTable, analysis,
    board::Board,
    book::Book,
    mester,
    search::{Root, Search},
    simple,
};

/// The stones in Mester's endgame table.
pub const ENDGAME_STONES: u8 = 12;

/// An only move is searched just enough to give it a sensible margin, in well under a millisecond.
const ONLY_MOVE_BUDGET: u64 = 1_000;

/// Mester's move, and whether its search proved that the move wins.
#[derive(Debug, Clone, Copy)]
pub struct Decision {
    pub choice: Choice,
    /// False for a move that was looked up in a book or was the only one.
    pub proves_win: bool,
}

/// The computer player. No answer depends on what it was asked before.
///
/// A clone shares the network and the endgame table, so threads can have one each.
#[derive(Clone)]
pub struct Engine {
    search: Search,
    book: Book,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// The engine that the page plays against.
    pub fn new() -> Self {
        Self { book: Book::built_in(), ..Self::without_book() }
    }

    /// An engine that searches the openings too, as one must to write a book.
    pub fn without_book() -> Self {
        let search = Search::trained(Arc::new(EndgameTable::new(ENDGAME_STONES)));
        Self { search, book: Book::default() }
    }

    /// `None` when the game is over.
    pub fn answer(&mut self, query: Query) -> Option<Answer> {
        let reply = match query {
            Query::Move { position, level, seed } => {
                Reply::Move(self.choose(position, level, seed, BUDGET)?)
            }
            Query::Analyse { position } => Reply::Analysis(self.analyse(position, BUDGET)?),
        };
        Some(Answer { query, reply })
    }

    /// The move that `level` plays within `budget` positions. `None` when the game is over.
    pub fn choose(
        &mut self,
        position: Position,
        level: Level,
        seed: u64,
        budget: u64,
    ) -> Option<Choice> {
        match level {
            Level::Mester => self.decide(position, budget).map(|decision| decision.choice),
            _ => simple::choose(position, level, seed, budget),
        }
    }

    /// Mester's move within `budget` positions. `None` when the game is over.
    pub fn decide(&mut self, position: Position, budget: u64) -> Option<Decision> {
        let (board, lead) = Board::of(position)?;
        let decision = |pit: Pit, value: i32, exact, positions, proves_win| {
            let margin = (lead + value) as i8;
            Some(Decision { choice: Choice { pit, positions, margin, exact }, proves_win })
        };
        if let Some(entry) = self.book.get(board) {
            return decision(entry.pit, entry.value, entry.exact, 0, false);
        }
        let moves = board.moves().count() as u64;
        if budget < moves {
            let (pit, value, is_known) = self.search.unsearched_move(board)?;
            return decision(pit, value, is_known && moves == 1, 0, false);
        }
        let budget = if moves == 1 { budget.min(ONLY_MOVE_BUDGET) } else { budget };
        let root = self.think(board, lead, budget)?;
        let (best, positions) = (root.best(), self.search.meter.spent);
        let proves_win = moves > 1 && lead + best.lower > 0;
        decision(best.pit, best.value(), root.is_solved(), positions, proves_win)
    }

    /// Mester's move and every pit's value, within `budget` positions in all. `None` when the game
    /// is over, or the budget is less than a position for each move.
    pub fn analyse(&mut self, position: Position, budget: u64) -> Option<Analysis> {
        let (board, lead) = Board::of(position)?;
        let root = self.think(board, lead, budget)?;
        Some(analysis::analyse(&mut self.search, root, &self.book, lead, budget))
    }

    fn think(&mut self, board: Board, lead: i32, budget: u64) -> Option<Root> {
        self.search.reset(budget);
        let mut root = Root::new(&mut self.search, board).ok()?;
        match self.book.get(board) {
            Some(entry) => root.follow(entry),
            None => mester::think(&mut self.search, &mut root, board, lead, budget),
        }
        Some(root)
    }
}
