//! Renders the HTML files from `templates/`. Askama escapes each value that is not marked `safe`.

use anyhow::Result;
use askama::Template;
use kalaha_present::Page;
use kalaha_text::{CHOSEN_LANGUAGE, Lang, Text};

use crate::{address::Address, assets::Assets, digest, inline_scripts::InlineScripts};

/// Starts the mark by which the service worker knows a page, even if the host rewrites its HTML.
pub const MARK_PREFIX: &str = "kalaha-page-";

/// What all the pages share.
pub struct Site<'a> {
    pub address: &'a Address,
    pub assets: &'a Assets,
    pub scripts: &'a InlineScripts,
}

#[derive(Template)]
#[template(path = "page.html")]
struct PageHtml<'a> {
    site: &'a Site<'a>,
    page: Page,
    lang: Lang,
    text: Text,
    title: &'a str,
    description: &'a str,
    mark: String,
}

/// A host has one such page for the whole site, so it is in both languages.
#[derive(Template)]
#[template(path = "404.html")]
struct NotFoundHtml<'a> {
    site: &'a Site<'a>,
}

impl Site<'_> {
    pub fn page(&self, page: Page, lang: Lang) -> Result<String> {
        let mut html = PageHtml::new(self, page, lang);
        html.mark = format!("{MARK_PREFIX}{}", digest::short(html.render()?));
        Ok(html.render()?)
    }

    pub fn not_found(&self) -> Result<String> {
        Ok(NotFoundHtml { site: self }.render()?)
    }
}

impl<'a> PageHtml<'a> {
    fn new(site: &'a Site, page: Page, lang: Lang) -> Self {
        let (title, description) = (page.title(lang), page.description(lang));
        Self { site, page, lang, text: lang.text(), title, description, mark: String::new() }
    }

    /// The class that the app gives the section around the board, if this page has one.
    fn table_class(&self) -> Option<&'static str> {
        match self.page {
            Page::Game | Page::TwoPlayers | Page::Friend => Some("game"),
            Page::Lessons | Page::Puzzles | Page::Openings | Page::Solved => Some("practice"),
            Page::Review | Page::Analysis => Some("review"),
            Page::Together | Page::School | Page::Me | Page::Ladder => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(title: &str, description: &str) -> String {
        let relay = "https://relay.example:8443/ntfy/".into();
        let address = Address { origin: String::new(), base: "/".into(), relay };
        let scripts = InlineScripts::new(true, "", address.relay_origin()).unwrap();
        let site = Site { address: &address, assets: &Assets::default(), scripts: &scripts };
        let html = PageHtml::new(&site, Page::Puzzles, Lang::En);
        PageHtml { title, description, ..html }.render().unwrap()
    }

    #[test]
    fn a_sentence_is_escaped_in_elements_and_in_attributes() {
        let html = render("<b>Q&A", r#"Say "hi""#);
        assert!(html.contains("<title>&#60;b&#62;Q&#38;A</title>"));
        assert!(html.contains(r#"content="Say &#34;hi&#34;""#));
        assert!(!html.contains("<b>") && !html.contains(r#""hi""#));
    }

    #[test]
    fn only_scripts_and_the_compiled_guide_are_left_unescaped() {
        let templates = [
            include_str!("../templates/page.html"),
            include_str!("../templates/shell.html"),
            include_str!("../templates/boot-message.html"),
            include_str!("../templates/404.html"),
        ];
        let values = templates.iter().flat_map(|template| template.split("{{").skip(1));
        for value in values.filter_map(|rest| Some(rest.split_once("}}")?.0.trim())) {
            let is_code = value.starts_with("site.scripts.") || value.contains("guide_html()");
            assert!(is_code || !value.contains("safe"), "{value}");
        }
    }

    #[test]
    fn the_policy_allows_the_relay_that_the_page_names() {
        let html = render("", "");
        assert!(html.contains(r#"name="kalaha-relay" content="https://relay.example:8443/ntfy/""#));
        assert!(html.contains("connect-src 'self' https://relay.example:8443;"));
    }

    #[test]
    fn the_policy_allows_each_script_as_it_stands_in_the_page() {
        let html = render("", "");
        let scripts: Vec<_> = html.split("<script").skip(1).collect();
        assert_eq!(scripts.len(), 2);
        for script in scripts {
            let (code, _) = script.split_once('>').unwrap().1.split_once("</script>").unwrap();
            assert!(html.contains(&format!("'{}'", digest::integrity(code))));
        }
    }
}
