//! The computer's four levels, the adaptive opponent, and exact solvers. `docs/dev/engine.md`
//! explains the design.
//!
//! ```
//! use kalaha_engine::{Engine, MoveOptions, Solver};
//! use kalaha_protocol::BUDGET;
//! use kalaha_rules::Position;
//!
//! let position: Position = "0,0,0,3,2,1/20/1,0,2,0,0,1/18 s".parse()?;
//! let choice = Engine::new().choose(position, MoveOptions::master(BUDGET)).ok_or("game over")?;
//! assert!(choice.exact);
//!
//! // The solver proves the margin after every move.
//! let margins = Solver::default().solve(position, None).margins;
//! assert!(margins.contains(&(choice.pit, Some(choice.margin))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adaptive;
mod analysis;
#[cfg(test)]
#[path = "../tests/engine/arbitrary.rs"]
mod arbitrary;
mod board;
mod book;
mod bounds;
mod counter;
mod deepener;
mod endgame;
mod engine;
mod evaluator;
mod heuristic;
mod master;
mod memory;
mod natural;
mod network;
mod prover;
mod random;
mod rater;
mod relay;
mod search;
mod simple;
mod solver;
mod transposition;
mod variety;

pub use book::Opening;
pub use deepener::Deepener;
pub use endgame::{ENDGAME_STONES, EndgameTable};
pub use engine::{Engine, MoveOptions};
pub use master::Decision;
pub use memory::{OutOfMemory, large};
pub use network::{FAMILIES, Family, Network, weights};
pub use prover::{Bound, Claim, Guide, Prover, ProverSize};
pub use rater::Rater;
pub use simple::{baseline_choice, simple_choice};
pub use solver::{Solution, Solver};
