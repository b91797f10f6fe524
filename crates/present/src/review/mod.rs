//! The review of a game, and the list of games to review.

mod moves;
mod plot;
mod recent;
mod remarks;
mod steps;
mod values;

pub use moves::{MoveEntry, Tally};
pub use plot::{Plot, ply_at};
pub use recent::{RecentEntry, seats_for_reader};
pub use remarks::{Offer, Remarks};
pub use steps::{Step, catch_up_from, movers, press, review_link};
pub use values::{badges, grade_class, grade_name, leads, line, outcome, standing};
