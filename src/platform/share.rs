//! Handing a link to someone.

use leptos::prelude::window;

use super::{js, page};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    /// The share sheet took over, and the player sent the link or changed their mind.
    BySheet,
    Copied,
    Refused,
}

/// Uses the share sheet on a touch screen, and else the clipboard. Call it during a tap.
pub async fn share_url(url: &str) -> Shared {
    let navigator = window().navigator();
    if page::matches_media("(pointer: coarse)") {
        let data = js::object(&[("title", "Kalaha".into()), ("url", url.into())]);
        let is_cancelled = |error| js::get(&error, "name").is_some_and(|name| name == "AbortError");
        if js::call_async(&navigator, "share", &[data]).await.map_or_else(is_cancelled, |_| true) {
            return Shared::BySheet;
        }
    }
    let clipboard = js::get(&navigator, "clipboard").unwrap_or_default();
    match js::call_async(&clipboard, "writeText", &[url.into()]).await {
        Ok(_) => Shared::Copied,
        Err(_) => Shared::Refused,
    }
}
