//! The opening trainer, and the board of the solved game.

mod solved;
mod table;
mod trainer;

pub use solved::SolvedGame;
pub use trainer::Trainer;
