//! What teaches the game: rules of thumb, reasons, review, puzzles, lessons and openings.
//!
//! Nothing here searches or touches a browser. A [`Review`] gets its verdicts from the worker's
//! analyses, and a puzzle or a lesson is an [`Exercise`] with a known solution. Both expose a
//! [`Game`](kalaha_rules::Game) for the board to follow.
//!
//! ```
//! use kalaha_rules::Pit;
//! use kalaha_teach::{Lesson, Status};
//!
//! let mut exercise = Lesson::Count.exercise(0).ok_or("no such step")?;
//! exercise.play(Pit::ALL[2]);
//! assert!(matches!(exercise.status(), Status::Wrong(_)));
//!
//! exercise.try_again();
//! exercise.play(Pit::ALL[0]);
//! assert_eq!(exercise.status(), Status::Solved);
//! # Ok::<(), &str>(())
//! ```

mod drill;
mod exercise;
mod explore;
mod lesson;
mod opening;
pub mod pattern;
mod praise;
mod puzzle;
mod reason;
mod review;
mod thumb;
pub mod turn;
mod verdict;

pub use drill::Drill;
pub use exercise::{Exercise, Goal, Refutation, Status};
pub use explore::{Exploration, KnownValues, Tree, TreeError, VariationCursor};
pub use lesson::Lesson;
pub use opening::{FirstTurn, Opening};
pub use praise::Praise;
pub use puzzle::{Difficulty, Puzzle, Theme, collection};
pub use reason::{Reason, ReasonKind};
pub use review::{HowLost, Mode, Review, Standing, Story};
pub use thumb::{Pupil, RuleOfThumb, Weights};
pub use verdict::{Grade, Verdict};
