/// Ends the address of a link that chooses its page's language, over the one that is stored.
pub const CHOSEN_LANGUAGE: &str = "#chosen";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    Da,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Da, Self::En];

    /// The value of `lang` and `hreflang`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Da => "da",
            Self::En => "en",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code() == code)
    }

    /// The folder of the language's pages, from the site's root.
    pub const fn folder(self) -> &'static str {
        match self {
            Self::Da => "",
            Self::En => "en/",
        }
    }

    /// The locale for dates. English ones follow the region of the `reader`'s own locale if that is
    /// an English one, and otherwise have the day first and a 24-hour clock, as most of the world.
    pub fn date_locale(self, reader: &str) -> String {
        // Some browsers give a locale that their own date formatting refuses, as `en-US@posix`.
        let mut parts = reader.split(|it: char| !it.is_ascii_alphabetic());
        match (self, parts.next(), parts.next()) {
            (Self::Da, ..) => "da".to_owned(),
            (Self::En, Some("en"), Some(region)) if region.len() == 2 => format!("en-{region}"),
            (Self::En, ..) => "en-GB".to_owned(),
        }
    }

    pub const fn other(self) -> Self {
        match self {
            Self::Da => Self::En,
            Self::En => Self::Da,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_dates_follow_the_readers_region() {
        let readers = ["en-US", "en-AU", "en-US@posix", "en", "en-001", "da-DK", ""];
        let locales = ["en-US", "en-AU", "en-US", "en-GB", "en-GB", "en-GB", "en-GB"];
        assert_eq!(readers.map(|reader| Lang::En.date_locale(reader)), locales);
        assert_eq!(Lang::Da.date_locale("en-US"), "da");
    }
}
