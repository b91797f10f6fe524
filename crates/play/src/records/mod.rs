//! The plain values that are kept for a player. `storage` reads and writes them.

mod finished_game;
mod friend_game;
mod game_id;
mod mistakes;
mod mixed_start;
mod name;
mod next_game;
mod packed_analysis;
mod progress;
mod puzzle_notes;
mod result;
mod saved_game;
mod settings;
mod stats;
mod strength;
mod timestamp;
mod two_players;

pub use finished_game::FinishedGame;
pub use friend_game::{Arrival, FriendAction, FriendGame, Stage, TurnMessage};
pub use game_id::GameId;
pub use mistakes::{KEPT_MISTAKES, Mistake, MistakeBook, StudiedGame};
pub use mixed_start::{mixed_candidate, start_of};
pub use name::{Name, Names};
pub use next_game::NextGame;
pub(crate) use packed_analysis::{KeptAnalysis, PackedAnalysis};
pub use progress::Progress;
pub use puzzle_notes::{PuzzleDays, PuzzleNotes};
pub use result::GameResult;
pub use saved_game::{SaveSlot, SavedGame, WaitingGame};
pub use settings::{ColourScheme, LanguageCode, Setting, Settings, Speed, Starter};
pub use stats::{LevelStats, Streaks};
pub(crate) use strength::SetStrength;
pub use strength::next_strength;
pub use timestamp::Timestamp;
pub(crate) use two_players::TwoPlayerResult;
pub use two_players::{Handicap, RunningScore, TwoPlayerOptions};
