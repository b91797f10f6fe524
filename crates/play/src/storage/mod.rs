//! What is stored, under which keys, and what happens when that goes wrong.
//!
//! `saved_data` reads and writes versioned values. Each of the other files adds the methods for one
//! kind of value to [`SavedData`].

mod analyses;
mod backup;
mod format;
mod formats;
mod friends;
mod games;
mod import;
mod key_value;
mod report;
mod results;
mod rooms;
mod saved_data;
mod single;
mod strength;
mod two_players;
mod waiting;

pub use analyses::{KEPT_ANALYSES, STUDIED_GAMES};
pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES};
pub use format::Part;
pub use key_value::{KeyValueStore, MemoryStore, NotJson, Refused};
pub use report::ImportReport;
pub use saved_data::{SavedData, StorageProblem};
pub use single::SingleValue;
