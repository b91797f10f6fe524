//! The words that every page shares: who is who, and what happened on the board.

mod names;
mod narration;
mod phrases;
mod sentence;

pub use names::Narrator;
pub(crate) use names::Role;
pub(crate) use phrases::{capitalised, probably};
pub use phrases::{computer_name, level_name, list, pit_list, sentences, stones};
pub use sentence::Sentence;
