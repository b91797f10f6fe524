//! The messages between the page and the engine's worker.
//!
//! The worker posts [`READY`] once it can search. After that the page posts one [`Request`] at a
//! time as a JSON string, and the worker posts a [`Response`] to each.

mod reply;
mod request;
mod shares;
mod supervisor;

pub use reply::{Analysis, Choice, PitValue, Reply};
pub use request::{Request, Response};
pub use shares::{MOST_WORKERS, Shares};
pub use supervisor::{Attempt, Failure, Next, Supervisor};

/// The worker's first message.
pub const READY: &str = "ready";

/// The first message of a worker whose browser computes wrongly with SIMD. The page then starts
/// a worker with the name [`WITHOUT_SIMD`].
pub const MISCALCULATES: &str = "miscalculates";
pub const WITHOUT_SIMD: &str = "plain";

/// The most positions that Master spends on a move or an analysis.
pub const BUDGET: u64 = 1_000_000;

/// *Think longer* searches this many positions in each round, and stops after [`ROUNDS`] rounds.
pub const ROUND_BUDGET: u64 = 2_000_000;
pub const ROUNDS: u16 = 250;
/// With more stones than this in the pits no proof would finish, so it only improves the estimates.
pub const MOST_STONES_TO_PROVE: u8 = 54;
