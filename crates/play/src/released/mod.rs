//! Earlier names, which keep working. A type that has changed its shape has an adapter here.

#![expect(deprecated)]

mod session;
mod table;
mod vault;

pub use kalaha_rules::Outcome;
use kalaha_rules::{Game, Side, Sowing};
pub use session::{Opponent, RecentGame, Session};
pub use table::{Action, Table};
pub use vault::{Imported, Vault};

// A trait has no alias, and an enum's variants cannot be imported through one.
#[deprecated = "renamed to `KeyValueStore`"]
pub use crate::KeyValueStore as Shelf;
#[deprecated = "renamed to `SaveSlot`"]
pub use crate::SaveSlot as Slot;
#[deprecated = "renamed to `StorageProblem`"]
pub use crate::StorageProblem as Trouble;
use crate::{Backup, BackupError, Frame, MAX_BACKUP_BYTES, Playback};

#[deprecated = "renamed to `NewGameDefaults`"]
pub type Choices = crate::NewGameDefaults;

#[deprecated = "renamed to `BowlOutline`"]
pub type Hollow = crate::BowlOutline;

#[deprecated = "renamed to `MemoryStore`"]
pub type MemoryShelf = crate::MemoryStore;

#[deprecated = "renamed to `GameResult`"]
pub type Record = crate::GameResult;

#[deprecated = "each stored value, and the backup, has a version of its own"]
pub const FORMAT_VERSION: u64 = 1;

impl Playback {
    #[deprecated = "use `played_by` or `watched`"]
    pub const fn new(game: Game, mut announced: &'static [Side]) -> Self {
        let mut is_announced = [false; 2];
        while let [side, rest @ ..] = announced {
            is_announced[side.pick([0, 1])] = true;
            announced = rest;
        }
        Self::announcing(game, is_announced)
    }
}

impl Backup {
    #[deprecated = "use `from_text`, which keeps what is good in a file with a bad value"]
    pub fn from_file(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let backup = Self::from_text(&encoding_rs::UTF_8.decode(bytes).0)?;
        backup.left_out().unreadable.is_empty().then_some(backup).ok_or(BackupError::Impossible)
    }
}

impl Frame {
    #[deprecated = "use `shown.last_turn`"]
    pub fn last_turn(&self, side: Side) -> &[Sowing] {
        self.shown.last_turn(side)
    }
}
