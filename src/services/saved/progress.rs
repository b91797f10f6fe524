use std::ops::Deref;

use kalaha_play::Progress;
use leptos::prelude::*;

use super::storage::Storage;

/// What the player has done in the lessons and puzzles.
#[derive(Clone, Copy)]
pub struct SavedProgress {
    storage: Storage,
    changed: Trigger,
    current: Memo<Progress>,
}

impl SavedProgress {
    pub(super) fn provide(storage: Storage) {
        let changed = Trigger::new();
        let current = Memo::new(move |_| {
            changed.track();
            storage.changed_elsewhere.track();
            storage.read().progress()
        });
        provide_context(Self { storage, changed, current });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn read(self) -> impl Deref<Target = Progress> {
        self.current.read()
    }

    pub fn change(self, change: &dyn Fn(&mut Progress)) {
        self.storage.write(|data| data.change_progress(change));
        self.changed.notify();
    }
}
