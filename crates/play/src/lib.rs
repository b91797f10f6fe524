//! Everything about playing that needs no browser.
//!
//! A [`Table`] holds one game and takes [`Action`]s. A move is saved at once, and the board
//! catches up through a [`Playback`]:
//!
//! ```
//! use kalaha_play::{Action, GameId, MemoryShelf, Slot, Table, Vault};
//! use kalaha_rules::Pit;
//!
//! let mut vault = Vault::new(MemoryShelf::default());
//! let mut table = Table::resume(Slot::Ordinary, GameId::new(1), &mut vault);
//! table.apply(Action::Play(Pit::ALL[1]), &mut vault, 0);
//!
//! // The computer is asked while the stones still fly.
//! assert!(table.wanted_query().is_some());
//! assert!(!table.playback().is_settled());
//!
//! // Another visit finds the move.
//! let resumed = Table::resume(Slot::Ordinary, GameId::new(2), &mut vault);
//! assert_eq!(resumed.session(), table.session());
//! ```

mod progress;
mod record;
mod session;
mod settings;
mod show;
mod stats;
mod storage;
mod table;

pub use progress::Progress;
pub use record::{Outcome, RecentGame, Record, Timestamp};
pub use session::{Choices, GameId, Opponent, Session};
pub use settings::{Settings, Speed, Theme};
pub use show::{Beat, Frame, Hollow, Marble, Motion, Packing, Place, Playback, Point, Scene};
pub use stats::{LevelStats, Streaks};
pub use storage::{
    Backup, BackupError, FORMAT_VERSION, Imported, MAX_BACKUP_BYTES, MemoryShelf, RECENT_GAMES,
    Refused, Shelf, Slot, Trouble, Vault,
};
pub use table::{Action, Table};
