//! What is stored, under which keys, and what happens when that goes wrong.

mod analyses;
mod backup;
mod collections;
mod format;
mod friends;
mod house;
mod import;
mod key_value;
mod migrations;
mod saved_data;
mod single;
mod strength;
mod table;
mod values;
mod waiting;

pub use analyses::{KEPT_ANALYSES, STUDIED_GAMES};
pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES};
pub use collections::RECENT_GAMES;
pub use format::Part;
pub use import::ImportReport;
pub use key_value::{KeyValueStore, MemoryStore, NotJson, Refused};
pub use saved_data::{SavedData, StorageProblem};
pub use single::SingleValue;
pub use values::SaveSlot;
pub use waiting::WaitingGame;
