//! Mester's two searches, and what they share.
//!
//! Both only ever ask whether a board's value reaches a target. [`estimate`] looks where the
//! network says that it matters, and may be wrong. [`proof`] looks at everything that could
//! matter, and never is. [`root`] turns their answers into a move.

mod estimate;
mod line;
mod order;
mod proof;
mod root;

use std::sync::Arc;

pub(crate) use root::{Candidate, Root};

use crate::{Endgame, Network, meter::Meter, table::Table};

pub(crate) struct Search {
    network: Arc<Network>,
    endgame: Arc<Endgame>,
    estimates: Table<estimate::Estimate>,
    proofs: Table<proof::Proof>,
    pub meter: Meter,
}

impl Search {
    pub fn new(network: Arc<Network>, endgame: Arc<Endgame>) -> Self {
        let meter = Meter::default();
        Self { network, endgame, estimates: Table::new(), proofs: Table::new(), meter }
    }

    /// Forgets all earlier searches, and sizes the tables for one of about `positions` positions.
    pub fn reset(&mut self, positions: u64) {
        let bits = positions.max(1).ilog2().saturating_sub(2);
        self.estimates.reset(bits.clamp(4, 22));
        self.proofs.reset(bits.clamp(4, 23));
        self.meter = Meter::new(positions);
    }
}
