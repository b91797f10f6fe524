//! The words that every page shares: who is who, and what happened on the board.

mod names;
mod narration;
mod phrases;

pub use names::Narrator;
pub(crate) use names::Role;
pub(crate) use phrases::{capitalised, probably};
pub use phrases::{computer_name, level_name, list, names_a_pit, pit_list, sentences, stones};
