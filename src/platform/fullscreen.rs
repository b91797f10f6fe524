//! *Full screen*. A class on the document makes the game fill the viewport. The Fullscreen API and
//! the wake lock are added where the browser has and allows them, which an iPhone does not.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{js, keys, listeners::on_event, page};

#[derive(Clone, Copy)]
pub struct Fullscreen {
    is_on: RwSignal<bool>,
    wake_lock: StoredValue<Option<WakeLock>, LocalStorage>,
}

impl Fullscreen {
    /// Ends when the current component goes away.
    pub fn new() -> Self {
        let this = Self { is_on: RwSignal::new(false), wake_lock: StoredValue::new_local(None) };
        // The browser drops the lock whenever the page is hidden.
        on_event(&document(), "visibilitychange", move |_| this.keep_awake());
        on_event(&document(), "fullscreenchange", move |_| {
            if document().fullscreen_element().is_none() {
                this.exit();
            }
        });
        keys::on_key(move |event| {
            let is_leaving = event.key() == "Escape" && this.is_on.get_untracked();
            if is_leaving {
                this.exit();
            }
            is_leaving
        });
        on_cleanup(leave);
        this
    }

    pub fn is_on(self) -> bool {
        self.is_on.get()
    }

    /// Call it during a tap or a key press.
    pub fn enter(self) {
        self.is_on.set(true);
        // First, since Safari wants a tap for the lock, and fullscreen uses the tap up.
        self.keep_awake();
        if let Some(html) = page::root_element() {
            let _ = html.class_list().add_1("fullscreen");
            drop(js::call_async(&html, "requestFullscreen", &[]));
        }
    }

    pub fn exit(self) {
        if self.is_on.get_untracked() {
            self.is_on.set(false);
            self.keep_awake();
            leave();
        }
    }

    fn keep_awake(self) {
        let is_wanted = self.is_on.get_untracked() && !document().hidden();
        self.wake_lock.set_value(is_wanted.then(WakeLock::request));
    }
}

fn leave() {
    if let Some(html) = page::root_element() {
        let _ = html.class_list().remove_1("fullscreen");
    }
    if document().fullscreen_element().is_some() {
        drop(js::call_async(&document(), "exitFullscreen", &[]));
    }
}

/// Keeps the screen on until it is dropped.
struct WakeLock(Rc<RefCell<Option<Sentinel>>>);

struct Sentinel(JsValue);

impl WakeLock {
    fn request() -> Self {
        let lock = Self(Rc::default());
        let holder = Rc::downgrade(&lock.0);
        let manager = js::get(&window().navigator(), "wakeLock").unwrap_or_default();
        let granted = js::call_async(&manager, "request", &["screen".into()]);
        spawn_local(async move {
            let sentinel = granted.await.ok().map(Sentinel);
            if let Some(holder) = holder.upgrade() {
                holder.replace(sentinel);
            }
        });
        lock
    }
}

impl Drop for Sentinel {
    fn drop(&mut self) {
        drop(js::call_async(&self.0, "release", &[]));
    }
}
