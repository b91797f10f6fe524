//! The words that every page shares: who is who, and what happened on the board.

mod names;
mod narration;
mod phrases;
mod sentence;

pub use names::Narrator;
pub(crate) use names::Role;
pub use phrases::capitalised;
pub use phrases::{animal_words, computer_name, level_name, list, pit_list, sentences, stones};
pub use sentence::Sentence;
