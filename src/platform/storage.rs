//! The browser's local storage as a [`Shelf`].

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Object;
use kalaha_play::{Refused, Shelf};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Storage;

use super::js;

/// Holds nothing and refuses everything where storage is blocked.
pub struct LocalShelf(Option<Storage>);

impl LocalShelf {
    pub fn open() -> Self {
        // gloo-storage throws where storage is blocked.
        let is_allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self(is_allowed.then(LocalStorage::raw))
    }
}

impl Shelf for LocalShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.0.as_ref().ok_or(Refused)?.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        // One call, where `Storage::key` would need 10,000.
        let keys = Object::keys(storage.unchecked_ref::<Object>());
        keys.iter()
            .filter_map(|key| key.as_string())
            .filter(|key| key.starts_with(prefix))
            .collect()
    }
}

/// Asks the browser not to erase the site's data when it is short of room or the site is unused.
pub fn ask_to_persist() {
    if let Some(manager) = js::get(&window().navigator(), "storage") {
        drop(js::call_async(&manager, "persist", &[]));
    }
}
