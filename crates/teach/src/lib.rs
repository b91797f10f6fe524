//! What teaches the game: reasons, review, puzzles and lessons.
//!
//! Nothing here searches or touches a browser. A [`Review`] gets its verdicts from the worker's
//! analyses, and a puzzle or a lesson is an [`Exercise`] with a known solution. Both expose a
//! [`Game`](kalaha_rules::Game) for the board to follow.
//!
//! ```
//! use kalaha_rules::Pit;
//! use kalaha_teach::{Lesson, Status};
//!
//! let mut exercise = Lesson::Count.exercise();
//! exercise.play(Pit::ALL[2]);
//! assert!(matches!(exercise.status(), Status::Wrong(_)));
//!
//! exercise.try_again();
//! exercise.play(Pit::ALL[0]);
//! assert_eq!(exercise.status(), Status::Solved);
//! ```

mod exercise;
mod explore;
mod lesson;
mod praise;
mod puzzle;
mod reason;
mod review;
pub mod turn;
mod verdict;

pub use exercise::{Exercise, Goal, Refutation, Status};
pub use explore::{Exploration, KnownValues, Tree, TreeError, VariationCursor};
pub use lesson::Lesson;
pub use praise::Praise;
pub use puzzle::{Difficulty, Puzzle, Theme, collection};
pub use reason::{Habit, Reason, ReasonKind};
pub use review::{HowLost, Mode, Review, Standing, Story};
pub use verdict::{Grade, Verdict};
