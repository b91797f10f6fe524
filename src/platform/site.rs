//! The document that the app runs in: its language, its addresses and its theme.

use kalaha_play::Theme;
use kalaha_text::{Lang, Page, Text};
use leptos::prelude::*;
use web_sys::{Element, Event, Url};

thread_local! {
    static LANG: Lang = {
        let code = root_element().and_then(|html| html.get_attribute("lang"));
        Lang::ALL.into_iter().find(|lang| code.as_deref() == Some(lang.code())).unwrap_or_default()
    };
    static GUIDE: Option<Element> = document().get_element_by_id("guide");
}

/// Each language has its own HTML files, so this never changes while the app runs.
pub fn lang() -> Lang {
    LANG.with(|lang| *lang)
}

pub fn text() -> Text {
    lang().text()
}

pub fn browser_speaks_danish() -> bool {
    let languages = window().navigator().languages();
    languages
        .iter()
        .filter_map(|tag| tag.as_string())
        .any(|tag| tag.split('-').next() == Some("da"))
}

/// The whole address of `path`, which is given from the site's root.
pub fn url(path: &str) -> String {
    document().base_uri().ok().flatten().unwrap_or_default() + path
}

/// The address of `path` without the origin, as the router wants it.
pub fn href(path: &str) -> String {
    Url::new(&url("")).map_or_else(|_| "/".to_owned(), |root| root.pathname()) + path
}

pub fn page_href(page: Page) -> String {
    href(&page.path(lang()))
}

pub fn router_base() -> String {
    page_href(Page::Game).trim_end_matches('/').to_owned()
}

pub fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name='{name}']")).ok()??.get_attribute("content")
}

/// The text under the game, as the static page had it.
pub fn guide() -> Option<Element> {
    GUIDE.with(Clone::clone)
}

/// Swaps the static page for the app, and stays where the reader had scrolled to.
pub fn replace_shell<V: IntoView + 'static>(app: fn() -> V) {
    // Found before the shell goes.
    guide();
    let scrolled = window().scroll_y().unwrap_or_default();
    if let Some(shell) = document().get_element_by_id("shell") {
        shell.remove();
    }
    mount_to_body(app);
    if scrolled > 0.0 {
        window().scroll_to_with_x_and_y(0.0, scrolled);
    }
}

pub fn set_theme(theme: Theme) {
    let scheme = match theme {
        Theme::System => None,
        Theme::Light => Some("light"),
        Theme::Dark => Some("dark"),
    };
    if let Some(html) = root_element() {
        let _ = match scheme {
            Some(scheme) => html.set_attribute("data-theme", scheme),
            None => html.remove_attribute("data-theme"),
        };
    }
}

/// Asks the boot script to fetch the newest release and reload.
pub fn update() {
    let _ = Event::new("kalaha:update").and_then(|event| window().dispatch_event(&event));
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

pub(super) fn root_element() -> Option<Element> {
    document().document_element()
}
