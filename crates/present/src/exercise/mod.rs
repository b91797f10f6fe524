//! Lessons and puzzles.

mod advice;
mod collection;
mod lesson;
mod puzzle;

pub use advice::{Advice, Script};
pub use collection::{Overview, PuzzleKind, difficulty_name, theme_name};
pub use lesson::{lesson_place, lesson_script};
pub use puzzle::OpenPuzzle;
