//! Going through a game, and the list of games to go through.

mod comment;
mod graph;
mod moves;
mod play_on;
mod recent;
mod steps;
mod store;
mod story;
mod view;
mod waiting;

pub use recent::RecentGames;
pub use view::ReviewView;
