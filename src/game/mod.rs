//! Playing a game: one store, and the views that bind to it.

mod chart;
mod controls;
mod facing;
mod house_dialog;
mod kinds;
mod level_picker;
mod more;
mod new_game;
mod players;
mod progress;
mod scores;
mod stats_dialog;
mod status;
mod store;
mod tools;
mod undo;
mod view;

pub use kinds::{OrdinaryGame, PositionGame, TwoPlayerGame};
