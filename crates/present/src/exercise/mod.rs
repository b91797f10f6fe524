//! Lessons and puzzles.

mod advice;
mod collection;
mod lesson;
mod puzzle;

pub use advice::{Advice, Script};
pub use collection::{Freshness, PuzzleHistory, PuzzleKind, difficulty_name, theme_name};
pub use lesson::{lesson_place, lesson_script, lesson_to_open};
pub use puzzle::OpenPuzzle;
