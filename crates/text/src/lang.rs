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

    pub const fn other(self) -> Self {
        match self {
            Self::Da => Self::En,
            Self::En => Self::Da,
        }
    }
}
