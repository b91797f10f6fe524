//! What teaches the game: reasons, review, puzzles and lessons.
//!
//! Nothing here searches or touches a browser. A [`Review`] gets its verdicts from the worker's
//! analyses, and a puzzle or a lesson is an [`Exercise`] with a known solution. Both expose a
//! [`Game`](kalaha_rules::Game) for the board to follow.
//!
//! ```
//! use kalaha_rules::Pit;
//! use kalaha_teach::{Topic, Status};
//!
//! let mut exercise = Topic::Count.exercise();
//! exercise.play(Pit::ALL[2]);
//! assert!(matches!(exercise.status(), Status::Wrong(_)));
//!
//! exercise.try_again();
//! exercise.play(Pit::ALL[0]);
//! assert_eq!(exercise.status(), Status::Solved);
//! ```

mod exercise;
mod explore;
mod fingerprint;
mod puzzle;
mod reason;
mod released;
mod review;
mod topic;
pub mod turn;

pub use exercise::{Exercise, Goal, Refutation, Status};
pub use explore::{Exploration, KnownValues, Sketch, Tree, TreeError};
pub use fingerprint::fingerprint;
pub use puzzle::{Difficulty, Motif, Puzzle, collection};
pub use reason::{Habit, HouseKind, Praise, Reason, ReasonKind};
pub use released::*;
pub use review::{Account, Grade, Mode, Review, Standing, Story, Verdict};
pub use topic::Topic;
