//! The HTML file that the app runs in.

use leptos::prelude::*;
use web_sys::{Element, Event, Url};

use super::{dom, js};

thread_local! {
    static GUIDE: Option<Element> = dom::find("#guide");
}

pub fn language() -> Option<String> {
    root_element()?.get_attribute("lang")
}

/// What the boot script has downloaded of the page's language.
pub fn sentences() -> Option<String> {
    js::get(&window(), "kalahaSentences")?.as_string()
}

/// Whether the player came by a link that chooses this page's language.
pub fn was_language_chosen() -> bool {
    dom::find("html[data-chosen]").is_some()
}

/// Whether the page's first script has made room for an offer of another language.
pub fn offers_language() -> bool {
    dom::find("html[data-offer]").is_some()
}

pub fn withdraw_language_offer() {
    let _ = root_element().map(|html| html.remove_attribute("data-offer"));
}

/// The document's base, which is the site's root.
pub fn root_url() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// The same without the origin.
pub fn root_path() -> String {
    Url::new(&root_url()).map_or_else(|_| "/".to_owned(), |root| root.pathname())
}

/// Leaves for another HTML file, in place of the current history entry.
pub fn load_instead(href: &str) {
    let _ = window().location().replace(href);
}

pub fn meta(name: &str) -> Option<String> {
    dom::find(&format!("meta[name='{name}']"))?.get_attribute("content")
}

/// The text under the game, as the static page had it.
pub fn guide() -> Option<Element> {
    GUIDE.with(Clone::clone)
}

/// Fills `holder` with two boards from one of the guide's figures on how homes differ: the one
/// before the move, and the one at index `after`. So they are downloaded only once.
pub fn copy_boards((figure, after): (usize, usize), holder: &Element) {
    holder.set_text_content(None);
    let boards = || {
        let figure = guide()?.query_selector_all(".differs").ok()?.get(figure as u32)?;
        let board =
            |index: usize| figure.child_nodes().get(index as u32)?.clone_node_with_deep(true).ok();
        Some([board(0)?, board(after)?])
    };
    for board in boards().iter().flatten() {
        let _ = holder.append_child(board);
    }
}

/// Swaps the static page for the app, and stays where the reader had scrolled to.
pub fn replace_shell<V: IntoView + 'static>(app: fn() -> V) {
    // Found before the shell goes.
    guide();
    let scrolled = window().scroll_y().unwrap_or_default();
    if let Some(shell) = dom::find("#shell") {
        shell.remove();
    }
    mount_to_body(app);
    if scrolled > 0.0 {
        window().scroll_to_with_x_and_y(0.0, scrolled);
    }
}

/// `None` follows the system.
pub fn set_colour_scheme(scheme: Option<&str>) {
    if let Some(html) = root_element() {
        let _ = match scheme {
            Some(scheme) => html.set_attribute("data-theme", scheme),
            None => html.remove_attribute("data-theme"),
        };
    }
}

/// Asks the boot script to fetch the newest release and reload.
pub fn update() {
    tell_boot_script("kalaha:update");
}

/// Asks the boot script to drop the offline copy, and load what the host has now.
pub fn leave_offline_copy() {
    tell_boot_script("kalaha:leave");
}

fn tell_boot_script(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

pub(super) fn root_element() -> Option<Element> {
    document().document_element()
}
