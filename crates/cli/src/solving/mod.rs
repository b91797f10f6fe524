//! Runs the engine's solvers within the memory, threads and files that the user allows.

pub mod bounds_file;
mod budgeted;
mod question;
mod resources;
mod table_file;
mod tables;
mod unlimited;

pub use budgeted::Budgeted;
pub use question::Question;
pub use resources::{Resources, ensure_free, size};
pub use tables::{MOST_STONES_ON_ONE_THREAD, large_solver, stones_up_to};
pub use unlimited::Unlimited;
