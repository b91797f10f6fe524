use kalaha_play::PuzzleNotes;
use leptos::prelude::*;

use super::storage::Storage;

/// The day's puzzle as far as it has come, and the solutions that have been shown.
#[derive(Clone, Copy)]
pub struct SavedPuzzleNotes {
    storage: Storage,
    changed: Trigger,
}

impl SavedPuzzleNotes {
    pub(super) fn provide(storage: Storage) {
        provide_context(Self { storage, changed: Trigger::new() });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn current(self) -> PuzzleNotes {
        self.changed.track();
        self.storage.changed_elsewhere.track();
        self.storage.read().puzzle_notes()
    }

    /// A change that changes nothing is not written.
    pub fn change(self, change: &dyn Fn(&mut PuzzleNotes)) {
        let before = self.storage.read().puzzle_notes();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.storage.write(|data| data.change_puzzle_notes(|notes| *notes = after));
            self.changed.notify();
        }
    }
}
