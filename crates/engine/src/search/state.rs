//! What the two searches share, and what it tells about a board with no search.

use std::sync::Arc;

use kalaha_rules::{Pit, Rules};

use super::{
    order::Order,
    records::{Estimate, Proof},
};
use crate::{
    EndgameTable, Network,
    board::{Board, Step},
    counter::NodeCounter,
    evaluator::{Evaluator, EvaluatorCache},
    network::STONE,
    transposition::{BUCKET_BYTES, TranspositionTable},
};

/// A table of this many buckets takes 4 MB, and still mostly stays in the processor's cache.
const CACHED_BITS: u32 = 17;

#[derive(Clone)]
pub(crate) struct Search {
    pub network: Arc<Network>,
    pub endgame: Arc<EndgameTable>,
    pub(super) estimates: TranspositionTable<Estimate>,
    pub(super) proofs: TranspositionTable<Proof>,
    pub counter: NodeCounter,
    /// The most bytes that the two transposition tables may take.
    pub memory_limit: u64,
}

impl Search {
    pub fn new(Evaluator { network, endgame }: Evaluator) -> Self {
        let counter = NodeCounter::new(endgame.rules(), 0);
        Self {
            network,
            endgame,
            estimates: TranspositionTable::new(),
            proofs: TranspositionTable::new(),
            counter,
            memory_limit: u64::MAX,
        }
    }

    pub const fn rules(&self) -> Rules {
        self.counter.rules
    }

    /// Switches to `rules`, and sets the node count to 0.
    pub fn use_rules(&mut self, rules: Rules, evaluators: &EvaluatorCache) {
        if rules != self.rules() {
            *self = Self { memory_limit: self.memory_limit, ..Self::new(evaluators.get(rules)) };
        }
        self.counter = NodeCounter::new(rules, 0);
    }

    /// Forgets all earlier searches, and sizes the tables for one of about `nodes` nodes.
    pub fn reset(&mut self, nodes: u64) {
        let mut halves = (0..u64::BITS).map(|halvings| nodes >> halvings);
        let fitting = halves.find(|nodes| Self::table_bytes(*nodes) <= self.memory_limit);
        let [estimates, proofs] = table_bits(fitting.unwrap_or_default());
        self.estimates.reset(estimates);
        self.proofs.reset(proofs);
        self.counter = NodeCounter::new(self.rules(), nodes);
    }

    /// The bytes that the transposition tables take when they are sized for `nodes`.
    pub fn table_bytes(nodes: u64) -> u64 {
        table_bits(nodes).into_iter().map(|bits| BUCKET_BYTES << bits).sum()
    }

    /// How many stones `board` has more than the endgame table.
    pub fn above_endgame(&self, board: Board) -> i32 {
        (board.stones() - self.endgame.stones()).max(0)
    }

    /// The least and the most that a move's value can be, from what is known with no search.
    #[inline(always)]
    pub fn known_bounds(&self, step: Step) -> (i32, i32) {
        let board = step.board;
        let (lower, upper) = if board.stones() <= self.endgame.stones() {
            let value = self.endgame.value(board);
            (value, value)
        } else {
            let proven = self.proofs.get(board).map(|it| (it.lower.into(), it.upper.into()));
            proven.unwrap_or(board.bounds(self.rules()))
        };
        let (one, other) = (step.value(lower), step.value(upper));
        (one.min(other), one.max(other))
    }

    /// The policy's first move, the board's value, and whether that value is exact. It takes no
    /// nodes.
    pub fn unsearched_move(&self, board: Board) -> Option<(Pit, i32, bool)> {
        let evaluation = self.network.evaluate(board);
        let (pit, _) = Order::new(board, None, |pit| evaluation.policy(pit)).next()?;
        let is_known = self.above_endgame(board) == 0;
        let value = match is_known {
            true => self.endgame.value(board),
            false => nearest_value(evaluation.value(), board.bounds(self.rules())),
        };
        Some((Pit::ALL[pit], value, is_known))
    }

    /// The static value of a move, clamped to its known bounds.
    pub(super) fn bounded_value(&self, step: Step) -> i32 {
        let (lower, upper) = self.known_bounds(step);
        self.static_value(step).clamp(lower * STONE, upper * STONE)
    }

    /// The network's value of a move, in [`STONE`]s.
    #[inline(always)]
    pub fn static_value(&self, step: Step) -> i32 {
        step.in_units(STONE).value(self.network.evaluate(step.board).value())
    }
}

/// The logarithms of the buckets for estimates and for proofs. Each deeper search builds on the
/// estimates of the one before, so they get more room as long as that costs little speed.
fn table_bits(nodes: u64) -> [u32; 2] {
    let bits = |fewer| nodes.max(1).ilog2().saturating_sub(fewer).clamp(4, 22);
    [bits(2).min(CACHED_BITS).max(bits(5)), bits(4)]
}

/// The possible value that is nearest to an estimate. Values come in steps of two.
pub(super) fn nearest_value(estimate: i32, (lower, upper): (i32, i32)) -> i32 {
    let steps = (estimate - (lower - 1) * STONE).div_euclid(2 * STONE);
    (lower + 2 * steps).clamp(lower, upper)
}
