//! Lessons, puzzles and *Your mistakes*, which are each an exercise on the real board.

mod collection;
mod lesson;
mod mistake;
mod mistakes_card;
mod practice;
mod puzzle;
mod puzzle_book;
mod reader;
mod store;
mod syllabus;
mod today;
mod view;

pub use lesson::LessonView;
pub use mistake::MistakeView;
pub use mistakes_card::MistakesCard;
pub use practice::TodaysPractice;
pub use puzzle::PuzzleView;
pub use puzzle_book::PuzzleBook;
pub use reader::Reader;
pub use syllabus::Syllabus;
