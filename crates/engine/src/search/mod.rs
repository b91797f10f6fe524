//! Master's two searches.
//!
//! Both are null-window searches: they only ask whether a board's value reaches a target.
//! [`estimate`] is selective, and may be wrong. [`proof`] is exact. [`root`] turns their answers
//! into a move.

mod estimate;
mod line;
mod order;
mod proof;
mod records;
mod risk;
mod root;
mod state;

pub(crate) use estimate::depths;
pub(crate) use order::Order;
pub(crate) use proof::threshold_below;
pub(crate) use risk::CERTAIN;
pub(crate) use root::{Candidate, Root};
pub(crate) use state::Search;
