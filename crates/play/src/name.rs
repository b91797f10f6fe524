//! What people call themselves.

use std::sync::{Mutex, PoisonError};

use kalaha_rules::Side;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A short name on one line, or none. It is any text, so it must never become markup.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Name(&'static str);

impl Name {
    /// In UTF-16 units, as a text field counts them.
    pub const LONGEST: usize = 14;

    /// Spaces are tidied, and what would break or reverse the line around a name is left out.
    pub fn new(text: &str) -> Self {
        let is_harmless = |it: &char| {
            !it.is_control() && !matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let words = text.split_whitespace().map(|word| word.chars().filter(is_harmless));
        let words: Vec<String> = words.map(String::from_iter).filter(|it| !it.is_empty()).collect();
        let mut length = 0;
        let fits = |it: &char| {
            length += it.len_utf16();
            length <= Self::LONGEST
        };
        Self(lasting(words.join(" ").chars().take_while(fits).collect::<String>().trim_end()))
    }

    pub const fn get(self) -> Option<&'static str> {
        if self.0.is_empty() { None } else { Some(self.0) }
    }

    /// This one, or else `other`.
    #[must_use]
    pub const fn or(self, other: Self) -> Self {
        if self.0.is_empty() { other } else { self }
    }

    /// Whether it is the same person's, however it was typed.
    pub fn is_like(self, other: Self) -> bool {
        self.0.eq_ignore_ascii_case(other.0)
    }
}

/// Keeps `text` for as long as the program runs, once. That lets a name stand wherever a fixed word
/// such as "Computeren" can.
pub fn lasting(text: &str) -> &'static str {
    static KEPT: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.iter().copied().find(|known| *known == text).unwrap_or_else(|| {
        let text = &*text.to_owned().leak();
        kept.push(text);
        text
    })
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::new(&String::deserialize(deserializer)?))
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0)
    }
}

/// South's and North's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names(pub [Name; 2]);

impl Names {
    pub const NONE: Self = Self([Name(""); 2]);

    pub const fn of(self, side: Side) -> Name {
        side.pick(self.0)
    }

    #[must_use]
    pub const fn with(self, side: Side, name: Name) -> Self {
        Self(side.pick([[name, self.0[1]], [self.0[0], name]]))
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::NONE
    }
}
