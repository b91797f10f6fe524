//! The web app manifests. They share an id, so the two languages are one installed app.

use kalaha_present::Page;
use kalaha_text::Lang;
use serde_json::json;

/// The colours of the browser's own bars, which match the page's background.
pub const LIGHT_BACKGROUND: &str = "#f6f0e6";
pub const DARK_BACKGROUND: &str = "#15241f";

pub fn path(lang: Lang) -> String {
    format!("{}manifest.webmanifest", lang.folder())
}

pub fn json(base: &str, lang: Lang) -> String {
    let icon = |name: &str, size: u32, purpose: &str| {
        json!({
            "src": format!("{base}icons/{name}-{size}.png"),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": purpose,
        })
    };
    let screenshot = |form: &str, sizes: &str| {
        json!({
            "src": format!("{base}previews/{form}-{}.jpg", lang.code()),
            "sizes": sizes,
            "type": "image/jpeg",
            "form_factor": form,
            "label": lang.text().site.preview_alt(),
        })
    };
    let shortcut = |page: Page| {
        let url = format!("{base}{}", page.path(lang));
        json!({ "name": page.name(lang), "url": url })
    };
    json!({
        "id": base,
        "scope": base,
        "start_url": format!("{base}{}", lang.folder()),
        "name": "Kalaha",
        "short_name": "Kalaha",
        "description": Page::Game.description(lang),
        "lang": lang.code(),
        "categories": ["games"],
        "display": "standalone",
        "theme_color": LIGHT_BACKGROUND,
        "background_color": LIGHT_BACKGROUND,
        "icons": [
            icon("icon", 192, "any"),
            icon("icon", 512, "any"),
            icon("maskable", 512, "maskable"),
        ],
        "screenshots": [screenshot("narrow", "780x1560"), screenshot("wide", "1280x800")],
        "shortcuts": ([Page::Puzzles, Page::TwoPlayers, Page::Lessons].map(shortcut)),
    })
    .to_string()
}
