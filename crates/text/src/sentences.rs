//! Each language's sentences, by number.
//!
//! With the feature `fetched` they are not compiled in. The page then downloads the one language
//! that it is in, as [`Lang::sentences`], and hands that to [`Lang::install`].

use std::{fmt::Display, sync::OnceLock};

use crate::{Lang, isolated};

include!(concat!(env!("OUT_DIR"), "/strings.rs"));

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
    ///
    /// # Panics
    ///
    /// If `sentences` are not this build's. The app then fails as it starts, which the page tells.
    pub fn install(self, sentences: &'static str) {
        let sentences: Vec<&str> = sentences.split(SEPARATOR).collect();
        assert!(sentences.len() == SENTENCES + BILINGUAL.len(), "the sentences are not whole");
        INSTALLED.get_or_init(|| (self, sentences));
    }

    pub const fn text(self) -> Text {
        Text::new(self)
    }
}

/// A sentence that the page does not have in the other language comes in its own.
fn installed(lang: Lang, index: usize) -> &'static str {
    let (own, sentences) = INSTALLED.get().expect("the app installs its sentences as it starts");
    let is_translated = lang != *own && BILINGUAL.contains(&index);
    sentences[if is_translated { SENTENCES + index - BILINGUAL.start } else { index }]
}

fn get(lang: Lang, index: usize) -> &'static str {
    if cfg!(feature = "fetched") { installed(lang, index) } else { TABLES[lang as usize][index] }
}

/// The sentence, with the nth of `values` for each control character number n.
fn filled(lang: Lang, index: usize, values: &[&dyn Display]) -> String {
    let mut filled = String::new();
    for letter in get(lang, index).chars() {
        match (letter as usize).checked_sub(1).and_then(|place| values.get(place)) {
            Some(value) => filled.push_str(&isolated(value.to_string())),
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
        assert!((0..SENTENCES).all(|it| installed(Lang::En, it) == get(Lang::En, it)));
        assert!(BILINGUAL.into_iter().all(|it| installed(Lang::Da, it) == get(Lang::Da, it)));
        assert_eq!(installed(Lang::Da, BILINGUAL.end), get(Lang::En, BILINGUAL.end));
    }

    #[test]
    #[should_panic = "not whole"]
    fn sentences_that_are_cut_short_are_refused() {
        Lang::Da.install("Kalaha");
    }

    #[test]
    fn a_right_to_left_value_cannot_reorder_its_sentence() {
        let text = Lang::Da.text().table;
        assert_eq!(
            crate::fill!(text.score(one = "نور", first = 3, second = 1, other = "Bo")),
            "Vundne spil: \u{2068}نور\u{2069} 3–1 Bo"
        );
    }

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        assert_eq!(
            crate::fill!(Lang::En.text().board.and(first = "\u{2}", last = "b")),
            "\u{2} and b"
        );
    }
}
