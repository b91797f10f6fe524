//! A player's games and data, without a browser, words or pixels.
//!
//! A [`LiveGame`] holds one game and takes [`GameAction`]s. A move is saved at once, and the board
//! catches up through a [`Playback`]:
//!
//! ```
//! use kalaha_play::{GameAction, GameId, LiveGame, MemoryStore, SaveSlot, SavedData};
//! use kalaha_rules::Pit;
//!
//! let mut saved = SavedData::new(MemoryStore::default());
//! let mut live = LiveGame::resume(SaveSlot::Ordinary, GameId::new(1), &saved);
//! live.apply(GameAction::Play(Pit::ALL[1]), &mut saved, 0);
//!
//! // The computer is asked while the stones still fly.
//! assert!(live.wanted_request().is_some());
//! assert!(!live.playback().is_settled());
//!
//! // Another visit finds the move.
//! let resumed = LiveGame::resume(SaveSlot::Ordinary, GameId::new(2), &saved);
//! assert_eq!(resumed.committed(), live.committed());
//! ```

pub mod link;
mod migrate;
mod records;
mod session;
mod storage;

pub use records::*;
pub use session::*;
pub use storage::*;
