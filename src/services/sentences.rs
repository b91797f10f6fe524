//! The page's language, and its sentences. They are written in `locales/`, and `kalaha_present`
//! chooses between them.

use kalaha_text::{Lang, Text};

use crate::platform::page;

thread_local! {
    static LANG: Lang = {
        let code = page::language();
        Lang::ALL.into_iter().find(|lang| code.as_deref() == Some(lang.code())).unwrap_or_default()
    };
}

/// Each language has its own HTML files, so this never changes while the app runs.
pub fn lang() -> Lang {
    LANG.with(|lang| *lang)
}

pub fn text() -> Text {
    lang().text()
}
