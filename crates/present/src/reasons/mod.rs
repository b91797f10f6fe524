//! Puts reasons into words, and marks on the board what they speak of.

mod args;
mod faults;
mod habits;
mod marks;
mod merits;

pub use faults::fault;
pub use habits::{advice, lacking};
pub use marks::{marks, marks_after_move, targets};
pub use merits::{Tip, merit};
