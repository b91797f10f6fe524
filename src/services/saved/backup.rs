use kalaha_play::{Backup, ImportReport, StorageProblem};
use leptos::prelude::*;

use super::storage::Storage;
use crate::platform::time;

/// All that is saved, out and in at once.
#[derive(Clone, Copy)]
pub struct SavedBackup(Storage);

impl SavedBackup {
    pub fn get() -> Self {
        Self(Storage::get())
    }

    pub fn export(self) -> Backup {
        self.0.read().export()
    }

    pub fn import(self, backup: &Backup) -> ImportReport {
        let imported = self.0.write(|data| data.import(backup, time::now()));
        self.0.changed_elsewhere.notify();
        imported
    }

    /// Whether leaving the page would lose something that was played here.
    pub fn is_at_risk(self) -> bool {
        self.0.read().has_unsaved_play()
    }

    pub fn is_saving(self) -> bool {
        !self.0.read().problems().contains(&StorageProblem::NotSaving)
    }
}
