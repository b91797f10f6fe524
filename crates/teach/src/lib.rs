//! What teaches the game: reasons, review, retries, puzzles and lessons.
//!
//! Nothing here searches or touches a browser. Verdicts come from an
//! [`Analysis`](kalaha_protocol::Analysis) that the worker made, and each machine exposes a
//! [`Game`](kalaha_rules::Game) for the board to follow.

mod fingerprint;
mod puzzle;
mod reason;
pub mod turn;

pub use fingerprint::fingerprint;
pub use puzzle::{Difficulty, Goal, Puzzle, Theme};
pub use reason::{Fault, Merit, tip_line};
