//! One thin file for each route. It reads the address, and hands over to a feature.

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
