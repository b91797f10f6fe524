//! The browser's local storage.

use gloo_storage::{LocalStorage, Storage, errors::StorageError};
use js_sys::Object;
use kalaha_play::{KeyValueStore, NotJson, Refused};
use leptos::prelude::window;
use serde_json::Value;
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::{browser, js};

/// Holds nothing and refuses everything where storage is blocked.
pub struct BrowserStore;

/// gloo-storage throws where the browser denies access, so each call asks first.
fn allowed() -> Result<(), Refused> {
    let storage = window().local_storage().ok().flatten();
    storage.and_then(|storage| storage.get_item("").ok()).map(drop).ok_or(Refused)
}

impl KeyValueStore for BrowserStore {
    fn get_json(&self, key: &str) -> Option<Result<Value, NotJson>> {
        allowed().ok()?;
        match LocalStorage::get(key) {
            Err(StorageError::KeyNotFound(_)) => None,
            found => Some(found.or(Err(NotJson))),
        }
    }

    fn set_json(&self, key: &str, value: &Value) -> Result<(), Refused> {
        allowed()?;
        LocalStorage::set(key, value).or(Err(Refused))
    }

    fn remove(&self, key: &str) {
        if allowed().is_ok() {
            LocalStorage::delete(key);
        }
    }

    fn get(&self, key: &str) -> Option<String> {
        allowed().ok()?;
        LocalStorage::raw().get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        allowed()?;
        LocalStorage::raw().set_item(key, text).or(Err(Refused))
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Ok(()) = allowed() else { return Vec::new() };
        // One call, where `Storage::key` would need 10,000.
        let keys = Object::keys(LocalStorage::raw().unchecked_ref::<Object>());
        let keys = keys.iter().filter_map(|key| key.as_string());
        keys.filter(|key| key.starts_with(prefix)).collect()
    }
}

/// The key that a `storage` event is about, unless all were cleared.
pub fn changed_key(event: &Event) -> Option<String> {
    js::get(event, "key")?.as_string()
}

/// Asks the browser not to erase the site's data when it is short of room or the site is unused.
pub fn persist() {
    if let Some(manager) = js::get(&window().navigator(), "storage") {
        drop(js::call_async(&manager, "persist", &[]));
    }
}

pub fn persisting_asks_the_player() -> bool {
    browser::is_firefox()
}

/// Asks for persistent storage only in a browser that will not prompt the player.
pub fn persist_quietly() {
    if !persisting_asks_the_player() {
        persist();
    }
}
