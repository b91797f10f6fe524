//! Brings what any release stored to today's shape. Storage and backup both read through here, so
//! the rest of the crate knows only the newest formats.
//!
//! The steps work on JSON alone and spell out their names, so that no later change to a type can
//! change them. A value is upgraded in memory each time it is read, and stays as it is in storage
//! until it is next written. Rewriting everything at start-up would be slow with thousands of
//! results, could fail in a full store, and would race with a tab that runs an older release.

mod backup;
mod storage;

pub use backup::{BACKUP_VERSION, upgrade_backup};
pub use storage::{current_key, envelope, former_keys, read, upgrade};
