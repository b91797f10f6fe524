//! The analysis board. A game's review is built on it, with the game as its main line.

mod comment;
mod graph;
mod import;
mod insight;
mod layout;
mod lines;
mod place;
mod play_on;
mod setup;
mod steps;
mod store;
mod thinking;
mod view;
mod workers;

pub use layout::AnalysisLayout;
pub use lines::Lines;
pub use place::Home;
pub use play_on::PlayOn;
pub use store::AnalysisStore;
pub use view::AnalysisView;
