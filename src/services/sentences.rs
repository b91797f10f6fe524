//! The page's language, and its sentences. They are written in `locales/`, and `kalaha_present`
//! chooses between them.

use kalaha_text::{Lang, Text};

use crate::platform::page;

thread_local! {
    static LANG: Lang = {
        let code = page::language();
        let is_pages = |lang: &Lang| code.as_deref() == Some(lang.code());
        let lang = Lang::ALL.into_iter().find(is_pages).unwrap_or_default();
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
