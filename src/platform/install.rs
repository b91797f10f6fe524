//! Putting the game on the home screen.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{browser, js, listeners::on_event};

/// Where the boot script keeps the browser's offer, which can come before the app has loaded.
const PROMPT: &str = "kalahaInstallPrompt";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InstallMethod {
    /// The browser has a dialog for it.
    Prompt,
    /// iOS installs only from Safari's share menu.
    ShareMenu,
}

fn method() -> Option<InstallMethod> {
    if browser::is_installed() {
        return None;
    }
    if js::get(&window(), PROMPT).is_some() {
        return Some(InstallMethod::Prompt);
    }
    browser::is_ios().then_some(InstallMethod::ShareMenu)
}

#[derive(Clone, Copy)]
pub struct Installer(RwSignal<Option<InstallMethod>>);

impl Installer {
    pub fn new() -> Self {
        let current = RwSignal::new(method());
        on_event(&window(), "kalaha:installable", move |_| current.set(method()));
        on_event(&window(), "appinstalled", move |_| current.set(None));
        Self(current)
    }

    /// `None` once installed, and where the browser cannot install.
    pub fn method(self) -> Option<InstallMethod> {
        self.0.get()
    }

    /// An offer can be shown only once. The browser makes a new one if this is declined.
    pub fn prompt(self) {
        let offer = js::get(&window(), PROMPT).unwrap_or_default();
        drop(js::call_async(&offer, "prompt", &[]));
        let _ = js_sys::Reflect::set(&window(), &PROMPT.into(), &JsValue::NULL);
        self.0.set(method());
    }
}
