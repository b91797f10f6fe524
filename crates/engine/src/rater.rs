//! Quick values of every move, for the trainer to learn from.

use std::sync::Arc;

use kalaha_rules::{Pit, Position};

use crate::{
    EndgameTable, Network,
    board::Board,
    evaluator::Evaluator,
    network::STONE,
    search::{Root, Search},
};

/// Each move but the best gets this share of the budget again.
const RIVAL_SHARE: u64 = 8;

/// Master's selective search with any network. It remembers what it has seen, so each game needs a
/// new one.
pub struct Rater {
    search: Search,
    budget: u64,
}

impl Rater {
    /// A rater that searches `budget` nodes for the best move, under the rules of `endgame`.
    pub fn new(network: Arc<Network>, endgame: Arc<EndgameTable>, budget: u64) -> Self {
        let mut search = Search::new(Evaluator { network, endgame });
        // The tables must last a whole game.
        search.reset(64 * budget);
        Self { search, budget }
    }

    /// Each move with the mover's net gain of the stones in the pits, the best first.
    pub fn rate(&mut self, position: Position) -> Vec<(Pit, f32)> {
        let search = &mut self.search;
        search.counter.allow(self.budget);
        let root = Board::of(position).and_then(|(board, _)| Root::new(search, board).ok());
        let Some(mut root) = root else { return Vec::new() };
        let _ = root.deepen(search);
        for rival in &mut root.candidates[1..] {
            search.counter.allow(self.budget / RIVAL_SHARE);
            let _ = rival.deepen(search);
        }
        let gain = |estimate: i32| estimate.min(root.best().estimate) as f32 / STONE as f32;
        root.candidates.iter().map(|candidate| (candidate.pit, gain(candidate.estimate))).collect()
    }
}
