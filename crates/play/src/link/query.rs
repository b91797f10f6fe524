//! Splits a query string into parameters, and undoes what mail and chat apps do to a link.

use percent_encoding::percent_decode_str;

use super::error::LinkError;

/// Far more than a game needs, with room for the parameters that other sites add.
pub const MAX_QUERY_BYTES: usize = 4000;

/// What a sentence leaves stuck to the end of a link.
const TRAILING_MARKS: &[char] =
    &['.', ',', ';', ':', '!', ')', ']', '>', '"', '\'', '”', '’', ' ', '»', '«', '…', '*', '_'];

/// A query string, decoded and in lower case. Every parameter of an address is read through it.
pub struct Query(String);

impl Query {
    pub fn decode(raw: &str) -> Result<Self, LinkError> {
        if raw.len() > MAX_QUERY_BYTES {
            return Err(LinkError::Overlong);
        }
        let spaced = raw.replace('+', " ");
        Ok(Self(percent_decode_str(&spaced).decode_utf8_lossy().to_ascii_lowercase()))
    }

    /// Each `key=value`. Some sites add theirs after a second `?`, and some write `&amp;`. A
    /// fragment is read as more of the query.
    pub fn parameters(&self) -> impl Iterator<Item = &str> {
        (self.0.split(['&', '?', '#']))
            .map(|text| text.trim_start_matches("amp;").trim_end_matches(TRAILING_MARKS))
            .filter(|text| !text.is_empty())
    }

    /// The first parameter with this key. One without a `=` has an empty value.
    pub fn value(&self, wanted: &str) -> Option<&str> {
        self.parameters().map(key_and_value).find(|(key, _)| *key == wanted).map(|(_, value)| value)
    }
}

pub fn key_and_value(parameter: &str) -> (&str, &str) {
    parameter.split_once('=').unwrap_or((parameter, ""))
}
