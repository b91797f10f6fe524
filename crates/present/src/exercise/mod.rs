//! Lessons, puzzles and *Your mistakes*.

mod advice;
mod collection;
mod goal;
mod lesson;
mod mistakes;
mod puzzle;

pub use advice::{Advice, Script, exercise_marks};
pub use collection::{PuzzleHistory, PuzzleKind, PuzzleState, difficulty_name, theme_name};
pub use goal::{goal_missed, goal_sentence};
pub use lesson::{lesson_place, lesson_script, lesson_title, lesson_to_open, lessons_summary};
pub use mistakes::{
    mistake_exercise, mistake_script, mistakes_limit, mistakes_summary, next_mistake,
    outcome_of_try,
};
pub use puzzle::OpenPuzzle;
