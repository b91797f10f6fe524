//! Going through a game, and the list of games to go through.

mod comment;
mod graph;
mod moves;
mod play_on;
mod recent;
mod steps;
mod store;
mod view;

pub use recent::RecentGames;
pub use view::ReviewView;
