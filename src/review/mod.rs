//! Going through a game on the analysis board, and the list of games to go through.

mod moves;
mod recent;
mod story;
mod view;
mod waiting;

pub use recent::RecentGames;
pub use view::ReviewView;
