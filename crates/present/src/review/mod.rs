//! The review of a game, and the list of games to review.

mod explain;
mod lines;
mod moves;
mod plot;
mod recent;
mod remarks;
mod steps;
mod story;
mod values;

pub use explain::{Explanation, review_marks};
pub(crate) use explain::{cost, cost_sentence};
pub use lines::{LineOffer, line};
pub use moves::{MoveEntry, Tally};
pub use plot::{Plot, ply_at};
pub use recent::{RecentEntry, seats_for_reader};
pub use remarks::{Offer, Remarks};
pub use steps::{Step, catch_up_from, movers, pace, press, review_link};
pub use story::{Moment, moments, rule_to_learn};
pub use values::{badges, grade_class, grade_name, leads, outcome, standing};
