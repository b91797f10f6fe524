//! What a page shows before the app has loaded. The classes are the app's own, so that the header
//! and the board are already where they will stay.

use crate::{CHOSEN_LANGUAGE, Lang, Page};

pub(crate) const GUIDE_ROOM: &str = r#"<div id="guide-room" hidden>"#;

impl Page {
    pub fn shell_html(self, lang: Lang) -> String {
        shell(lang, self)
    }
}

fn shell(lang: Lang, page: Page) -> String {
    let text = lang.text().app;
    let home = format!("./{}", Page::Game.path(lang));
    let links = Page::MENU.map(|(page, class)| {
        format!(r#"<a class="{class}" href="{}">{}</a>"#, page.path(lang), page.name(lang))
    });
    let other = lang.other();
    let room_for_heading = r#"<div class="page-head"></div>"#;
    let (heading, table) = match page {
        Page::Game | Page::TwoPlayers | Page::Friend => ("", "game"),
        Page::Lessons | Page::Puzzles => (room_for_heading, "practice"),
        Page::Review | Page::Analysis => (room_for_heading, "review"),
    };
    format!(
        r#"<div id="shell">
<header class="top"><a class="brand" href="{home}">{name}</a>
<nav aria-label="{menu}">{links}<a href="{home}#guide">{rules}</a></nav><span class="round"></span></header>
<main><h1 class="unseen">{title}</h1>
{heading}<section class="table {table}"><div class="seat"></div>
<div class="board">{bowls}<div id="boot-message"></div></div>
<div class="seat"></div><div class="controls"></div></section>
<div class="tools"></div>
{below}</main>
<footer class="bottom"><p>{footer}</p>
<a class="quiet" href="./{translation}{CHOSEN_LANGUAGE}" lang="{code}" hreflang="{code}">{language}</a></footer>
</div>"#,
        name = text.name(),
        menu = text.menu(),
        links = links.concat(),
        rules = text.rules(),
        title = page.title(lang),
        bowls = ["near", "far"].map(empty_row).concat(),
        below = match page {
            Page::Game => lang.guide_html().to_owned(),
            // The app takes the guide from the static page, so the boot script fetches it to here.
            _ => format!(r#"<p class="aside">{}</p>{GUIDE_ROOM}</div>"#, page.description(lang)),
        },
        footer = text.footer(),
        translation = page.path(other),
        code = other.code(),
        language = other.text().app.language_name(),
    )
}

fn empty_row(row: &str) -> String {
    let hollow = |kind| format!(r#"<div class="{kind} {row}"><span class="bowl"></span></div>"#);
    hollow("pit").repeat(6) + &hollow("store")
}
