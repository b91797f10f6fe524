//! Lessons, puzzles and Dine fejl.

mod advice;
mod collection;
mod lesson;
mod mistakes;
mod puzzle;

pub use advice::{Advice, Script, exercise_marks};
pub use collection::{Freshness, PuzzleHistory, PuzzleKind, difficulty_name, theme_name};
pub use lesson::{lesson_place, lesson_script, lesson_to_open};
pub use mistakes::{
    mistake_exercise, mistake_script, mistakes_limit, mistakes_summary, outcome_of_try,
};
pub use puzzle::OpenPuzzle;
