//! Handing a link to someone.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::{js, page};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    BySheet,
    /// The player closed the share sheet.
    Cancelled,
    Copied,
    Refused,
}

/// Tells whether the player sent `data`, unless the browser has no sheet for it.
pub(super) async fn open_sheet(data: JsValue) -> Option<bool> {
    match js::call_async(&window().navigator(), "share", &[data]).await {
        Ok(_) => Some(true),
        // The second error says that an earlier tap's sheet is still open, and decides.
        Err(error) => js::get(&error, "name")
            .filter(|name| name == "AbortError" || name == "InvalidStateError")
            .map(|_| false),
    }
}

/// Uses the share sheet on a touch screen, and else the clipboard. Call it during a tap.
pub async fn share_url(url: &str) -> Shared {
    if page::matches_media("(pointer: coarse)") {
        let data = js::object(&[("title", "Kalaha".into()), ("url", url.into())]);
        if let Some(is_sent) = open_sheet(data).await {
            return if is_sent { Shared::BySheet } else { Shared::Cancelled };
        }
    }
    copy(url).await
}

/// Call it during a tap.
pub async fn copy(text: &str) -> Shared {
    let clipboard = js::get(&window().navigator(), "clipboard").unwrap_or_default();
    match js::call_async(&clipboard, "writeText", &[text.into()]).await {
        Ok(_) => Shared::Copied,
        Err(_) => Shared::Refused,
    }
}
