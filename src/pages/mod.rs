//! One component for each route.

mod game;
mod lessons;
mod puzzles;
mod review;
mod two_players;

pub use game::GamePage;
pub use lessons::LessonsPage;
pub use puzzles::PuzzlesPage;
pub use review::ReviewPage;
pub use two_players::TwoPlayersPage;
