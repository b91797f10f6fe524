//! The HTML files.

use anyhow::{Result, ensure};
use kalaha_text::{CHOSEN_LANGUAGE, Lang, Page};

use crate::{
    DARK_PAPER, LIGHT_PAPER,
    assets::Assets,
    digest, manifest, minify,
    offline::PAGE_MARK,
    template::{escape, fill},
};

const EARLY_SCRIPT: &str = include_str!("../js/early.js");
const BOOT_SCRIPT: &str = include_str!("../js/boot.js");
const NOT_FOUND: &str = include_str!("../404.html");

pub struct Site {
    /// Such as `https://example.org`, or empty if it is not known.
    pub origin: String,
    /// The path of the site's root, with `/` at both ends.
    pub base: String,
    pub assets: Assets,
    /// Whether `trunk serve` has added its own script.
    pub live_reload: bool,
    pub works_offline: bool,
}

impl Site {
    pub fn page(&self, template: &str, lang: Lang, page: Page) -> Result<String> {
        let mut values = self.shared_values();
        values.extend([
            ("lang", lang.code().to_owned()),
            ("title", escape(page.title(lang))),
            ("description", escape(page.description(lang))),
            ("light", LIGHT_PAPER.to_owned()),
            ("dark", DARK_PAPER.to_owned()),
            ("app", self.assets.app.clone()),
            (
                "later_pages",
                if page.is_in_first_load() { "" } else { &self.assets.later_pages }.into(),
            ),
            ("worker", self.assets.worker.clone()),
            ("url", self.url(&page.path(lang))),
            ("alternates", self.alternates(page)),
            ("manifest", manifest::path(lang)),
            ("preview", self.url(&format!("previews/social-{}.jpg", lang.code()))),
            ("preview_title", escape(page.preview_title(lang))),
            ("preview_url", self.preview_url(lang, page)),
            ("preview_alt", escape(lang.text().site.preview_alt())),
            ("shell", shell(lang, page)?),
        ]);
        // The mark tells this very page from another build's, also where the host rewrites HTML.
        let marked =
            |mark: String| fill(template, &[values.clone(), vec![("mark", mark)]].concat());
        marked(format!("{PAGE_MARK}{}", digest::version(marked(String::new())?)))
    }

    /// A host has one such page for the whole site, so it speaks both languages.
    pub fn not_found(&self) -> Result<String> {
        let section = |lang: Lang| {
            let text = lang.text().site;
            let heading = if lang == Lang::default() { "h1" } else { "h2" };
            format!(
                r#"<section lang="{}"><{heading}>{}</{heading}><p>{}</p><a class="button" href="./{}">{}</a></section>"#,
                lang.code(),
                escape(text.not_found_title()),
                escape(text.not_found()),
                Page::Game.path(lang),
                escape(text.to_the_game()),
            )
        };
        let mut values = self.shared_values();
        values.push(("title", escape(Lang::default().text().site.not_found_title())));
        values.push(("sections", Lang::ALL.map(section).concat()));
        fill(NOT_FOUND, &values)
    }

    fn shared_values(&self) -> Vec<(&'static str, String)> {
        let early =
            minify::script(&[&format!("var CHOSEN_LANGUAGE = {CHOSEN_LANGUAGE:?};"), EARLY_SCRIPT]);
        let constants = format!("const WORKS_OFFLINE = {};", self.works_offline);
        let boot = minify::script(&[&constants, BOOT_SCRIPT]);
        vec![
            ("base", escape(&self.base)),
            ("stylesheet", self.assets.stylesheet.clone()),
            ("policy", self.policy([&early, &boot])),
            ("early_script", early),
            ("boot_script", boot),
        ]
    }

    /// The content security policy: the site's own files and its two inline scripts.
    fn policy(&self, scripts: [&str; 2]) -> String {
        let (inline, connect) = if self.live_reload {
            ("'unsafe-inline'".to_owned(), "'self' ws: wss:")
        } else {
            (scripts.map(|script| format!("'{}'", digest::integrity(script))).join(" "), "'self'")
        };
        format!(
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {inline}; \
             connect-src {connect}; worker-src 'self'; style-src 'self'; img-src 'self' data:; \
             font-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'none'"
        )
    }

    fn url(&self, path: &str) -> String {
        escape(&format!("{}{}{path}", self.origin, self.base))
    }

    /// Some sites lead to this address in place of the link's own, which would lose a friend's turn.
    fn preview_url(&self, lang: Lang, page: Page) -> String {
        match page {
            Page::Friend => String::new(),
            _ => format!(r#"<meta property="og:url" content="{}">"#, self.url(&page.path(lang))),
        }
    }

    fn alternates(&self, page: Page) -> String {
        let link = |code: &str, lang: Lang| {
            let url = self.url(&page.path(lang));
            format!(r#"<link rel="alternate" hreflang="{code}" href="{url}">"#)
        };
        Lang::ALL.map(|lang| link(lang.code(), lang)).concat() + &link("x-default", Lang::default())
    }
}

/// What shows until the app starts, with the reasons why it may not.
fn shell(lang: Lang, page: Page) -> Result<String> {
    const SLOT: &str = r#"<div id="boot-message">"#;
    let text = lang.text().site;
    let card = r#"class="boot-card" role="alert" data-nosnippet"#;
    let messages = format!(
        r#"{SLOT}<noscript><div {card}><p>{}</p></div></noscript>
<div id="boot-unsupported" {card} hidden><p>{}</p></div>
<div id="boot-failed" {card} hidden><p>{}</p><button class="button">{}</button></div>"#,
        escape(text.needs_scripts()),
        escape(text.unsupported()),
        escape(text.load_failed()),
        escape(text.retry()),
    );
    let shell = page.shell_html(lang);
    ensure!(shell.contains(SLOT), "the shell of {page:?} has no {SLOT}");
    Ok(shell.replacen(SLOT, &messages, 1))
}
