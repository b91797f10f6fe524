//! Each language's sentences, by number.
//!
//! With the feature `fetched` they are not compiled in. The page then downloads the one language
//! that it is in, as [`Lang::sentences`], and hands that to [`Lang::install`].

use std::{
    fmt::{Display, Write},
    sync::OnceLock,
};

use crate::{BILINGUAL, Lang, SENTENCES, TABLES};

const SEPARATOR: &str = "\u{1e}";

static INSTALLED: OnceLock<(Lang, Vec<&str>)> = OnceLock::new();

impl Lang {
    /// All of this language, and then the little that its pages show of the other.
    pub fn sentences(self) -> String {
        [&TABLES[self as usize][..], &TABLES[self.other() as usize][BILINGUAL]]
            .concat()
            .join(SEPARATOR)
    }

    /// Only the first call counts.
    pub fn install(self, sentences: &'static str) {
        INSTALLED.get_or_init(|| (self, sentences.split(SEPARATOR).collect()));
    }
}

fn installed(lang: Lang, index: usize) -> Option<&'static str> {
    let (own, sentences) = INSTALLED.get()?;
    let index =
        if lang == *own { index } else { SENTENCES + index.checked_sub(BILINGUAL.start)? };
    sentences.get(index).copied()
}

pub(crate) fn get(lang: Lang, index: usize) -> &'static str {
    match cfg!(feature = "fetched") {
        true => installed(lang, index).unwrap_or_default(),
        false => TABLES[lang as usize][index],
    }
}

/// The sentence, with the nth of `values` for each control character number n.
pub(crate) fn fill(lang: Lang, index: usize, values: &[&dyn Display]) -> String {
    let mut filled = String::new();
    for letter in get(lang, index).chars() {
        match (letter as usize).checked_sub(1).and_then(|place| values.get(place)) {
            Some(value) => _ = write!(filled, "{value}"),
            None => filled.push(letter),
        }
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_gets_all_of_its_language_and_the_offer_in_the_other() {
        Lang::En.install(Lang::En.sentences().leak());
        assert!((0..SENTENCES).all(|it| installed(Lang::En, it) == Some(get(Lang::En, it))));
        assert!(BILINGUAL.into_iter().all(|it| installed(Lang::Da, it) == Some(get(Lang::Da, it))));
        assert_eq!(installed(Lang::Da, BILINGUAL.end), None);
    }

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        assert_eq!(Lang::En.text().board.and("\u{2}", "b"), "\u{2} and b");
    }
}
