//! Mester's two searches, and what they share.
//!
//! Both only ever ask whether a board's value reaches a target. [`estimate`] looks where the
//! network says that it matters, and may be wrong. [`proof`] looks at everything that could
//! matter, and never is. [`root`] turns their answers into a move.

mod estimate;
mod line;
mod order;
mod proof;
mod risk;
mod root;

use std::sync::Arc;

use kalaha_rules::{Pit, Rules};

pub(crate) use estimate::depths;
pub(crate) use order::Order;
pub(crate) use proof::line_below;
pub(crate) use risk::CERTAIN;
pub(crate) use root::{Candidate, Root};

use crate::{
    EndgameTable, Network,
    board::{Board, Step},
    knowledge::{Knowledge, Library},
    meter::Meter,
    network::STONE,
    table::TranspositionTable,
};

#[derive(Clone)]
pub(crate) struct Search {
    pub network: Arc<Network>,
    pub endgame: Arc<EndgameTable>,
    estimates: TranspositionTable<estimate::Estimate>,
    proofs: TranspositionTable<proof::Proof>,
    pub meter: Meter,
}

impl Search {
    pub fn new(Knowledge { network, endgame }: Knowledge) -> Self {
        let meter = Meter::new(endgame.rules(), 0);
        Self {
            network,
            endgame,
            estimates: TranspositionTable::new(),
            proofs: TranspositionTable::new(),
            meter,
        }
    }

    pub const fn rules(&self) -> Rules {
        self.meter.rules
    }

    /// Makes this a search by `rules`, with nothing spent.
    pub fn turn_to(&mut self, rules: Rules, library: &Library) {
        if rules != self.rules() {
            *self = Self::new(library.get(rules));
        }
        self.meter = Meter::new(rules, 0);
    }

    /// Forgets all earlier searches, and sizes the tables for one of about `positions` positions.
    pub fn reset(&mut self, positions: u64) {
        // Small tables stay in the processor's cache, which is worth more than what they forget.
        let bits = positions.max(1).ilog2();
        self.estimates.reset(bits.saturating_sub(5).clamp(4, 22));
        self.proofs.reset(bits.saturating_sub(4).clamp(4, 22));
        self.meter = Meter::new(self.rules(), positions);
    }

    /// How many stones `board` has more than the endgame table.
    pub fn above_table(&self, board: Board) -> i32 {
        (board.stones() - self.endgame.stones()).max(0)
    }

    /// The value that `board` probably has, by a search that is small beside its proof.
    pub fn guess(&mut self, board: Board) -> i32 {
        // A proof roughly doubles with every two stones above the table.
        self.meter.allow(1 << 4 << (self.above_table(board) / 2).min(22));
        let step = Step::stay(board);
        let mut estimate = self.glance(step);
        for depth in estimate::depths() {
            let Ok(deeper) = self.estimate(step, estimate, depth) else { break };
            estimate = deeper;
        }
        nearest_value(estimate, board.bounds(self.rules()))
    }

    /// With no sowing at all: the most promising move, the board's value, and whether that value
    /// is exact.
    pub fn unsearched_move(&self, board: Board) -> Option<(Pit, i32, bool)> {
        let judgement = self.network.judge(board);
        let (pit, _) = order::Order::new(board, None, |pit| judgement.promise(pit)).next()?;
        let is_known = self.above_table(board) == 0;
        let value = match is_known {
            true => self.endgame.value(board),
            false => nearest_value(judgement.value(), board.bounds(self.rules())),
        };
        Some((Pit::ALL[pit], value, is_known))
    }

    /// The network's value of a move, held within what is known of it.
    fn glance(&self, step: Step) -> i32 {
        let (lower, upper) = self.known_bounds(step);
        self.static_value(step).clamp(lower * STONE, upper * STONE)
    }

    /// What the network makes of a move, in [`STONE`]s.
    #[inline(always)]
    pub fn static_value(&self, step: Step) -> i32 {
        step.in_units(STONE).value(self.network.judge(step.board).value())
    }
}

/// The possible value that is nearest to an estimate. Values come in steps of two.
fn nearest_value(estimate: i32, (lower, upper): (i32, i32)) -> i32 {
    let steps = (estimate - (lower - 1) * STONE).div_euclid(2 * STONE);
    (lower + 2 * steps).clamp(lower, upper)
}
