//! Files to and from the player's device.

pub use gloo_file::File;
use gloo_file::{Blob, ObjectUrl, futures::read_as_text};
use js_sys::Array;
use leptos::prelude::{document, event_target};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlAnchorElement, HtmlInputElement};

use super::{browser, js, share, time};

const JSON: Option<&str> = Some("application/json");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    /// The browser has been asked, and does not say how it went.
    Downloading,
    Shared,
    Cancelled,
    Refused,
}

/// Call it during a tap. A download may save nothing in an app on the iOS home screen, so there
/// the file goes to the share sheet.
pub async fn save_json(name: &str, json: &str) -> Saving {
    if browser::is_ios() && browser::is_installed() {
        let file = File::new_with_options(name, json, JSON, None);
        let data =
            js::object(&[("files", Array::of1(AsRef::<web_sys::File>::as_ref(&file)).into())]);
        match share::open_sheet(data).await {
            Some(true) => return Saving::Shared,
            Some(false) => return Saving::Cancelled,
            None => {}
        }
    }
    download(name, json).map_or(Saving::Refused, |()| Saving::Downloading)
}

fn download(name: &str, json: &str) -> Option<()> {
    let url = ObjectUrl::from(Blob::new_with_options(json, JSON));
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
