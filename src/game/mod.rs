//! Playing a game: one store, and the views that bind to it.

mod controls;
mod facing;
mod house_dialog;
mod kinds;
mod more;
mod new_game;
mod picker;
mod players;
mod scores;
mod status;
mod store;
mod tools;
mod undo;
mod view;

pub use kinds::{OrdinaryGame, PositionGame, TwoPlayerGame};
