//! A game being played, shown and saved, without a browser.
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

mod adaptive;
mod coach;
mod finished;
mod friend;
mod game_action;
mod game_id;
mod house;
mod keeper;
mod live_game;
mod mistakes;
mod mixed_start;
mod name;
mod packed_analysis;
mod progress;
mod puzzle_notes;
mod released;
mod saved_game;
mod settings;
mod show;
mod stats;
mod storage;
mod table;

pub use adaptive::AdaptiveResult;
pub use coach::Objection;
pub use finished::{FinishedGame, GameResult, Timestamp};
pub use friend::{Arrival, FriendAction, FriendGame, Letter, Stage};
pub use game_action::GameAction;
pub use game_id::GameId;
pub use house::HouseChoice;
pub use keeper::GameNews;
pub use live_game::LiveGame;
pub use mistakes::{KEPT_MISTAKES, Mistake, MistakeBook, StudiedGame};
pub use mixed_start::{mixed_candidate, start_of};
pub use name::{Name, Names, lasting};
pub use progress::Progress;
pub use puzzle_notes::{PuzzleDays, PuzzleNotes};
pub use released::*;
pub use saved_game::{NewGameDefaults, SavedGame};
pub use settings::{PlayOptions, Setting, Settings, Speed, Starter, Theme};
pub use show::{
    Beat, BowlOutline, Frame, Marble, Motion, Packing, Place, Playback, Point, Scene, Stroke, Tempo,
};
pub use stats::{LevelStats, Streaks};
pub use storage::{
    Backup, BackupError, ImportReport, KEPT_ANALYSES, KeyValueStore, MAX_BACKUP_BYTES, MemoryStore,
    NotJson, Part, RECENT_GAMES, Refused, STUDIED_GAMES, SaveSlot, SavedData, SingleValue,
    StorageProblem, WaitingGame,
};
pub use table::{Handicap, RunningScore, TableOptions};
