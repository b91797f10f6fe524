//! The game under way: its moves, the coach, other tabs, and how far the board has shown it.

mod action;
mod beat;
mod coach;
mod live_game;
mod playback;
mod stroke;
mod tab_sync;
mod tempo;

pub use action::GameAction;
pub use beat::{Beat, Scene};
pub use coach::Objection;
pub use live_game::LiveGame;
pub use playback::Playback;
pub use stroke::Stroke;
pub use tab_sync::GameNews;
pub use tempo::Tempo;
