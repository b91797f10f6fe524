//! Answers the page's queries.

use std::sync::Arc;

use kalaha_protocol::{Analysis, Answer, BUDGET, Choice, Query, Reply};
use kalaha_rules::{Level, Position};

use crate::{Endgame, Network, board::Board, mester, search::Search, simple, weights::Weights};

/// The stones in Mester's endgame table.
pub const ENDGAME_STONES: u8 = 12;

/// The computer player. No answer depends on what it was asked before.
pub struct Engine {
    search: Search,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub fn new() -> Self {
        let network = Network::new(&Weights::trained());
        Self { search: Search::new(Arc::new(network), Arc::new(Endgame::new(ENDGAME_STONES))) }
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
        if level != Level::Mester {
            return simple::choose(position, level, seed, budget);
        }
        let (board, lead) = Board::of(position)?;
        let root = mester::think(&mut self.search, board, lead, budget).ok()?;
        Some(mester::choice(&self.search, &root, lead))
    }

    /// Mester's move and every pit's value, within `budget` positions in all.
    pub fn analyse(&mut self, position: Position, budget: u64) -> Option<Analysis> {
        let (board, lead) = Board::of(position)?;
        let root = mester::think(&mut self.search, board, lead, budget).ok()?;
        Some(mester::analyse(&mut self.search, root, lead, budget))
    }
}
