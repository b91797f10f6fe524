//! What people call themselves.

use std::fmt;

use arrayvec::ArrayString;
use kalaha_rules::Side;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most bytes of UTF-8 that one unit of UTF-16 can take.
const BYTES_PER_UTF16_UNIT: usize = 3;

/// A short name on one line, or none. It is any text, so it must never become markup.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Name(ArrayString<{ Name::LONGEST * BYTES_PER_UTF16_UNIT }>);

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
        let name: String = words.join(" ").chars().take_while(fits).collect();
        Self(ArrayString::from(name.trim_end()).unwrap_or_default())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// This one, or else `other`.
    #[must_use]
    pub const fn or(self, other: Self) -> Self {
        if self.0.is_empty() { other } else { self }
    }

    /// Whether it is the same person's, however it was typed.
    pub fn is_like(self, other: Self) -> bool {
        let [own, other] = [&self, &other].map(|it| it.0.chars().flat_map(char::to_lowercase));
        own.eq(other)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::new(&String::deserialize(deserializer)?))
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

/// South's and North's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names(pub [Name; 2]);

impl Names {
    pub const NONE: Self = Self([Name(ArrayString::new_const()); 2]);

    pub const fn of(self, side: Side) -> Name {
        side.pick(self.0)
    }

    #[must_use]
    pub const fn with(self, side: Side, name: Name) -> Self {
        Self(side.pick([[name, self.0[1]], [self.0[0], name]]))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// Each of these, or else that of `other`.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self(Side::ALL.map(|side| self.of(side).or(other.of(side))))
    }

    /// Whether the two have changed sides since they were `earlier`. `None` for another pair.
    pub(crate) fn is_swapped_from(self, earlier: Self) -> Option<bool> {
        let ([south, north], Self([then_south, then_north])) = (self.0, earlier);
        if south.is_like(then_south) && north.is_like(then_north) {
            return Some(false);
        }
        (south.is_like(then_north) && north.is_like(then_south)).then_some(true)
    }
}
