//! Lessons, puzzles and *Your mistakes*.

mod advice;
mod collection;
mod goal;
mod lesson;
mod mistakes;
mod practice;
mod puzzle;

pub use advice::{Advice, Script, exercise_reason};
pub use collection::{PuzzleHistory, theme_name};
pub use goal::{goal_missed, goal_sentence};
pub use lesson::{
    lesson_place, lesson_script, lesson_title, lesson_to_open, lessons_summary, next_step,
};
pub use mistakes::{
    mistake_exercise, mistake_script, mistakes_limit, mistakes_summary, next_mistake,
    outcome_of_try,
};
pub use practice::{Task, Work, todays_practice};
pub use puzzle::OpenPuzzle;
