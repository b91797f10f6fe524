//! The saved data itself, which only the handles beside this file may touch.

use std::ops::Deref;

use gloo_timers::{callback::Interval, future::TimeoutFuture};
use kalaha_play::{SavedData, StorageProblem};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    platform::{
        listeners::on_event,
        storage::{BrowserStore, changed_key},
    },
    services::notices::{Notice, Notices},
};

const RETRY_MILLIS: u32 = 1_000;

#[derive(Clone, Copy)]
pub struct Storage {
    data: StoredValue<SavedData, LocalStorage>,
    /// Another tab or an import may have changed anything.
    pub changed_elsewhere: Trigger,
    /// This tab has changed the results, or the games in *Your games*.
    pub played: Trigger,
    /// This tab has changed one of the single values.
    pub edited: Trigger,
    pub notices: Notices,
    /// Runs while something waits for room.
    retry: StoredValue<Option<Interval>, LocalStorage>,
}

impl Storage {
    pub fn provide() -> Self {
        let storage = Self {
            data: StoredValue::new_local(SavedData::new(BrowserStore)),
            changed_elsewhere: Trigger::new(),
            played: Trigger::new(),
            edited: Trigger::new(),
            notices: Notices::get(),
            retry: StoredValue::new_local(None),
        };
        storage.write(SavedData::check_single_values);
        on_event(&window(), "storage", move |event| {
            if let Some(key) = changed_key(event) {
                storage.write(|data| data.check(&key));
            }
            storage.catch_up();
        });
        // A page that was frozen or in the back-forward cache has missed its storage events.
        on_event(&document(), "visibilitychange", move |_| storage.catch_up());
        on_event(&window(), "pageshow", move |_| storage.catch_up());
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

    /// Tells the player of any new kind of problem, and takes back what is no longer true.
    pub fn write<R>(self, change: impl FnOnce(&mut SavedData) -> R) -> R {
        let mut data = self.data.write_value();
        let (problems, damage) = (data.problems().to_vec(), data.damage().len());
        let result = change(&mut data);
        if data.problems() != problems || data.damage().len() != damage {
            self.tell(&data, &problems, damage);
        }
        result
    }

    fn tell(self, data: &SavedData, known: &[StorageProblem], known_damage: usize) {
        let is_new = |problem| data.problems().contains(&problem) && !known.contains(&problem);
        if data.damage().len() > known_damage {
            self.notices.dismiss(&Notice::Damaged(data.damage()[..known_damage].to_vec()));
            self.notices.show(Notice::Damaged(data.damage().to_vec()));
        }
        if is_new(StorageProblem::Newer) {
            self.notices.show(Notice::Newer);
        }
        if is_new(StorageProblem::NotSaving) {
            self.notices.show(Notice::NotSaving);
            let retry = move || self.write(SavedData::save_what_waits);
            self.retry.set_value(Some(Interval::new(RETRY_MILLIS, retry)));
        } else if !data.problems().contains(&StorageProblem::NotSaving) {
            self.notices.dismiss(&Notice::NotSaving);
            self.retry.set_value(None);
        }
    }

    fn catch_up(self) {
        self.write(SavedData::check_single_values);
        self.write(SavedData::save_what_waits);
        self.changed_elsewhere.notify();
    }

    /// Checks everything once, a little at a time, so that damage is reported when it is new.
    async fn look_for_damage(self) {
        const PAUSE_MILLIS: u32 = 50;
        const KEYS_AT_A_TIME: usize = 50;
        TimeoutFuture::new(2 * PAUSE_MILLIS).await;
        let keys = self.read().keys();
        for keys in keys.chunks(KEYS_AT_A_TIME) {
            TimeoutFuture::new(PAUSE_MILLIS).await;
            for key in keys {
                self.write(|data| data.check(key));
            }
        }
    }
}
