use kalaha_play::{Backup, Imported, StorageProblem};
use leptos::prelude::*;

use super::storage::Storage;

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

    pub fn import(self, backup: &Backup) -> Imported {
        let imported = self.0.write(|data| data.import(backup));
        self.0.changed_elsewhere.notify();
        imported
    }

    pub fn is_saving(self) -> bool {
        !self.0.read().problems().contains(&StorageProblem::NotSaving)
    }
}
