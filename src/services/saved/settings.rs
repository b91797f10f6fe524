use kalaha_play::Settings;
use leptos::prelude::*;

use super::storage::Storage;

#[derive(Clone, Copy)]
pub struct SavedSettings {
    storage: Storage,
    changed: Trigger,
    current: Memo<Settings>,
}

impl SavedSettings {
    pub(super) fn provide(storage: Storage) {
        let changed = Trigger::new();
        let current = Memo::new(move |_| {
            changed.track();
            storage.changed_elsewhere.track();
            storage.read().settings()
        });
        provide_context(Self { storage, changed, current });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn current(self) -> Settings {
        self.current.get()
    }

    pub fn untracked(self) -> Settings {
        self.current.get_untracked()
    }

    pub fn change(self, change: &dyn Fn(&mut Settings)) {
        self.storage.write(|data| data.change_settings(change));
        self.changed.notify();
    }
}
