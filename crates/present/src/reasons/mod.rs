//! Puts reasons into words, and marks on the board what they speak of.

mod faults;
mod marks;
mod merits;
mod thumbs;
mod tip;

pub use faults::{fault, fault_and_remedy};
pub use marks::{Showing, marks};
pub use merits::merit;
pub(crate) use merits::turn_name;
pub use thumbs::{rule_idea, rule_name};
pub use tip::Tip;
