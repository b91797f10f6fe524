//! The computer's four levels, Tilpasset, and an exact solver. `docs/engine.md` explains the design.
//!
//! ```
//! use kalaha_engine::{Engine, Solver, SolverSize};
//! use kalaha_protocol::BUDGET;
//! use kalaha_rules::{Level, Position};
//!
//! let position: Position = "0,0,0,3,2,1/20/1,0,2,0,0,1/18 s".parse()?;
//! let choice = Engine::new().choose(position, Level::Master, 0, BUDGET).ok_or("game over")?;
//! assert!(choice.exact);
//!
//! // The solver proves the margin after every move.
//! let solution = Solver::new(SolverSize::Small).solve(position, None);
//! assert!(solution.margins.contains(&(choice.pit, Some(choice.margin))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adaptive;
mod analysis;
#[cfg(test)]
#[path = "../tests/common/arbitrary.rs"]
mod arbitrary;
mod board;
mod book;
mod bounds;
mod deepener;
mod endgame;
mod engine;
mod knowledge;
mod luck;
mod memory;
mod mester;
mod meter;
mod natural;
mod network;
mod prover;
mod rater;
mod rating;
mod relay;
mod search;
mod simple;
mod solver;
mod table;
mod variety;

pub use book::Opening;
pub use deepener::Deepener;
pub use endgame::EndgameTable;
pub use engine::{Decision, ENDGAME_STONES, Engine};
pub use memory::OutOfMemory;
pub use network::{Network, weights};
pub use prover::{Bound, Claim, Prover};
pub use rater::Rater;
pub use simple::{baseline_choice, simple_choice};
pub use solver::{Solution, Solver, SolverSize};
