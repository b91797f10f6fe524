//! Lessons and puzzles, which are both an exercise on the real board.

mod collection;
mod lesson;
mod puzzle;
mod store;
mod syllabus;
mod view;

pub use lesson::LessonView;
pub use puzzle::PuzzleView;
pub use syllabus::Syllabus;
