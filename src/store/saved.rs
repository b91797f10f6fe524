//! What the browser keeps between visits, as signals.

use std::cell::RefCell;

use gloo_timers::future::TimeoutFuture;
use kalaha_play::{Backup, Imported, Progress, Settings, Vault};
use leptos::{prelude::*, task::spawn_local};

use super::{Notice, Notices};
use crate::platform::{observe::on_event, storage::LocalShelf};

thread_local! {
    static VAULT: RefCell<Vault> = RefCell::new(Vault::new(LocalShelf::open()));
}

#[derive(Clone, Copy)]
pub struct Saved {
    settings: RwSignal<Settings>,
    progress: RwSignal<Progress>,
    changed_elsewhere: Trigger,
    notices: Notices,
}

impl Saved {
    pub fn provide() {
        let saved = Self {
            settings: RwSignal::default(),
            progress: RwSignal::default(),
            changed_elsewhere: Trigger::new(),
            notices: Notices::get(),
        };
        saved.reload();
        // A page that was frozen or in the back-forward cache has missed its storage events.
        on_event(&window(), "storage", move |_| saved.reload());
        on_event(&document(), "visibilitychange", move |_| saved.reload());
        spawn_local(saved.look_for_damage());
        provide_context(saved);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Reads or writes storage, and tells the player of any new kind of trouble.
    pub fn with_vault<R>(self, use_vault: impl FnOnce(&mut Vault) -> R) -> R {
        let (result, news) = VAULT.with_borrow_mut(|vault| {
            let known = vault.troubles().len();
            (use_vault(vault), vault.troubles()[known..].to_vec())
        });
        for trouble in news {
            self.notices.show(Notice::Storage(trouble));
        }
        result
    }

    /// Makes the running effect or memo run again when another tab or an import has saved.
    pub fn track_changes(self) {
        self.changed_elsewhere.track();
    }

    pub fn settings(self) -> Settings {
        self.settings.get()
    }

    pub fn settings_untracked(self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.set(self.with_vault(|vault| vault.change_settings(change)));
    }

    pub fn progress(self) -> Signal<Progress> {
        self.progress.into()
    }

    pub fn change_progress(self, change: impl FnOnce(&mut Progress)) {
        self.progress.set(self.with_vault(|vault| vault.change_progress(change)));
    }

    pub fn import(self, backup: &Backup) -> Imported {
        let imported = self.with_vault(|vault| vault.import(backup));
        self.reload();
        imported
    }

    fn reload(self) {
        let (settings, progress) = self.with_vault(|vault| (vault.settings(), vault.progress()));
        if settings != self.settings.get_untracked() {
            self.settings.set(settings);
        }
        if self.progress.read_untracked() != progress {
            self.progress.set(progress);
        }
        self.changed_elsewhere.notify();
    }

    /// Reads everything once, a little at a time, so that damage is reported when it is new.
    async fn look_for_damage(self) {
        const PAUSE_MILLIS: u32 = 50;
        const RESULTS_AT_A_TIME: usize = 100;
        TimeoutFuture::new(PAUSE_MILLIS).await;
        self.with_vault(Vault::check_games);
        TimeoutFuture::new(PAUSE_MILLIS).await;
        for ids in self.with_vault(|vault| vault.result_ids()).chunks(RESULTS_AT_A_TIME) {
            TimeoutFuture::new(PAUSE_MILLIS).await;
            self.with_vault(|vault| ids.iter().for_each(|id| _ = vault.result(*id)));
        }
    }
}
