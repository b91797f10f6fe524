//! *Statistics*: the results against the computer, and how the player's moves improve.

mod chart;
mod progress;
mod rating;
mod view;

pub use view::Statistics;
