//! The page's language, and its sentences. They are written in `locales/`, and `kalaha_present`
//! chooses between them.

use kalaha_text::{Lang, Text};

use crate::platform::page;

thread_local! {
    static LANG: Lang = {
        let lang = page::language().and_then(|code| Lang::from_code(&code)).unwrap_or_default();
        lang.install(page::sentences().unwrap_or_default().leak());
        lang
    };
}

/// Each language has its own HTML files, so this never changes while the app runs.
pub fn lang() -> Lang {
    LANG.with(|lang| *lang)
}

pub fn text() -> Text {
    lang().text()
}
