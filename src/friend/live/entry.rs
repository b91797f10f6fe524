//! The ways into live play, whose code is fetched when one of them is taken.

use std::cell::Cell;

use kalaha_live::{Code, open_room, random_secret};
use kalaha_play::{GameId, Secret};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{knock::knock, room::room};
use crate::{
    platform::{focus, relay, storage, time},
    route,
    services::{History, Notice, Notices, SavedFriends, text},
    shared::once_fetched,
};

#[derive(Clone, Copy)]
struct Entries {
    open: fn(SavedFriends, GameId) -> Option<Secret>,
    room: fn(Secret) -> AnyView,
    knock: fn(Code) -> AnyView,
}

thread_local! {
    static LOADED: Cell<Option<Entries>> = const { Cell::new(None) };
}

/// What only this reaches goes into a download of its own.
#[wasm_split(live, fallible)]
fn fetch_entries() -> Result<Entries, SplitLoaderError> {
    let open = |saved: SavedFriends, key| {
        let secrets = [random_secret()?, random_secret()?];
        saved.write(|data| open_room(data, key, secrets, time::now()));
        Some(secrets[0])
    };
    Ok(Entries { open, room, knock })
}

fn fetch(done: Box<dyn FnOnce()>) {
    spawn_local(async move {
        LOADED.set(fetch_entries().await.ok());
        done();
    });
}

pub fn room_page(secret: Secret) -> AnyView {
    once_fetched(fetch, Box::new(move || LOADED.get().map(|it| (it.room)(secret))))
}

pub(super) fn knock_with(code: Code) -> AnyView {
    once_fetched(fetch, Box::new(move || LOADED.get().map(|it| (it.knock)(code))))
}

/// Makes a game live.
#[derive(Clone, Copy)]
pub struct Starter {
    saved: SavedFriends,
    history: History,
    notices: Notices,
    is_busy: StoredValue<bool>,
}

impl Starter {
    /// `None` on a site that has no live play.
    pub fn get() -> Option<Self> {
        let (saved, history, notices) = (SavedFriends::get(), History::get(), Notices::get());
        relay::address().map(|_| Self { saved, history, notices, is_busy: StoredValue::new(false) })
    }

    /// `game` gives the game's key, and is called only once the code is here.
    pub fn go_live(self, game: Box<dyn FnOnce() -> GameId>) {
        if std::mem::replace(&mut self.is_busy.write_value(), true) {
            return;
        }
        storage::persist_quietly();
        fetch(Box::new(move || {
            // The player has gone to another page meanwhile.
            if self.is_busy.try_set_value(false).is_some() {
                return;
            }
            match LOADED.get().and_then(|it| (it.open)(self.saved, game())) {
                Some(secret) => self.history.push(&route::room_href(secret)),
                None => self.notices.show(Notice::Info(text().live.cannot_start())),
            }
            focus::scroll_to_top();
        }));
    }
}
