//! Files to and from the player's device.

pub use gloo_file::File;
use gloo_file::{Blob, ObjectUrl, futures::read_as_text};
use leptos::prelude::{document, event_target};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlAnchorElement, HtmlInputElement};

use super::time;

pub fn download_json(name: &str, json: &str) -> Option<()> {
    let url = ObjectUrl::from(Blob::new_with_options(json, Some("application/json")));
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the file some time after the click.
    time::after(60_000, move || drop(url));
    Some(())
}

/// Empties the file field that changed, so that the same file can be chosen again.
pub fn take_chosen(change: &Event) -> Option<File> {
    let field: HtmlInputElement = event_target(change);
    let file = field.files()?.get(0)?;
    field.set_value("");
    Some(file.into())
}

/// The browser decodes it: as UTF-8, unless a byte-order mark says otherwise.
pub async fn read_text(file: &File) -> Option<String> {
    read_as_text(file).await.ok()
}
