//! Lessons and puzzles, which are both an exercise on the real board.

mod collection;
mod lesson;
mod puzzle;
mod puzzle_book;
mod store;
mod syllabus;
mod view;

pub use lesson::LessonView;
pub use puzzle::PuzzleView;
pub use puzzle_book::PuzzleBook;
pub use syllabus::Syllabus;
