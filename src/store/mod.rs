//! Shared state. Each store is a small `Copy` handle with private signals.

mod announcer;
mod engine;
mod game;
mod notices;
mod saved;
mod stage;

pub use announcer::Announcer;
pub use engine::Engine;
pub use game::GameStore;
pub use notices::{Notice, Notices};
pub use saved::Saved;
pub use stage::Stage;
