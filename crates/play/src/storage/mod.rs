//! What is stored, under which keys, and what happens when that goes wrong.

mod backup;
mod collections;
mod decode;
mod shelf;
mod vault;

pub use backup::{Backup, BackupError, Imported, MAX_BACKUP_BYTES};
pub use collections::{RECENT_GAMES, Slot};
pub use shelf::{MemoryShelf, Refused, Shelf};
pub use vault::{FORMAT_VERSION, Trouble, Vault};
