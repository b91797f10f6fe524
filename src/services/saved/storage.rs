//! The saved data itself, which only the handles beside this file may touch.

use std::ops::Deref;

use gloo_timers::future::TimeoutFuture;
use kalaha_play::SavedData;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    platform::{
        observe::on_event,
        storage::{BrowserStore, changed_key},
    },
    services::notices::{Notice, Notices},
};

#[derive(Clone, Copy)]
pub struct Storage {
    data: StoredValue<SavedData, LocalStorage>,
    /// Another tab or an import may have changed anything.
    pub changed_elsewhere: Trigger,
    /// This tab has finished a game, or reset the results.
    pub played: Trigger,
    notices: Notices,
}

impl Storage {
    pub fn provide() -> Self {
        let storage = Self {
            data: StoredValue::new_local(SavedData::new(BrowserStore)),
            changed_elsewhere: Trigger::new(),
            played: Trigger::new(),
            notices: Notices::get(),
        };
        storage.write(SavedData::check_single_values);
        on_event(&window(), "storage", move |event| {
            storage.write(|data| changed_key(event).iter().for_each(|key| _ = data.check(key)));
            storage.changed_elsewhere.notify();
        });
        // A page that was frozen or in the back-forward cache has missed its storage events.
        on_event(&document(), "visibilitychange", move |_| {
            storage.write(SavedData::check_single_values);
            storage.changed_elsewhere.notify();
        });
        spawn_local(storage.look_for_damage());
        provide_context(storage);
        storage
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn track_games(self) {
        self.changed_elsewhere.track();
        self.played.track();
    }

    pub fn read(self) -> impl Deref<Target = SavedData> {
        self.data.read_value()
    }

    /// Tells the player of any new kind of problem.
    pub fn write<R>(self, change: impl FnOnce(&mut SavedData) -> R) -> R {
        let mut data = self.data.write_value();
        let known = data.problems().len();
        let result = change(&mut data);
        data.problems()[known..].iter().for_each(|it| self.notices.show(Notice::Storage(*it)));
        result
    }

    /// Checks everything once, a little at a time, so that damage is reported when it is new.
    async fn look_for_damage(self) {
        const PAUSE_MILLIS: u32 = 50;
        const KEYS_AT_A_TIME: usize = 50;
        TimeoutFuture::new(2 * PAUSE_MILLIS).await;
        let keys = self.read().keys();
        for keys in keys.chunks(KEYS_AT_A_TIME) {
            TimeoutFuture::new(PAUSE_MILLIS).await;
            self.write(|data| keys.iter().for_each(|key| _ = data.check(key)));
        }
    }
}
