//! Finds the links in a text, whether their content follows a `?` or a `#`.

use crate::link::{LinkError, MAX_QUERY_BYTES};

/// Each link has one of these keys, once. A site that wraps a link in its own encodes the `=`.
const KEYS: [&str; 4] = ["check=", "check%3d", "position=", "position%3d"];

pub fn has_link(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["://", "%3f"].iter().chain(&KEYS).any(|mark| text.contains(mark))
}

/// What `read` makes of each link. Those that it finds nothing in are left out.
pub fn read_each<T>(
    text: &str,
    read: fn(&str) -> Result<Option<T>, LinkError>,
) -> Vec<Result<T, LinkError>> {
    let read_one = |query: &str| {
        let query = query[..query.floor_char_boundary(MAX_QUERY_BYTES)].trim();
        // A link can have a space or a line break of its own, and any link can have words after it.
        read(query).transpose().map(|whole| {
            whole.or_else(|error| {
                let word = query.split_whitespace().find(|word| has_link(word)).unwrap_or(query);
                match (read(word), error) {
                    (Ok(Some(found)), _) => Ok(found),
                    // Words after a link that is cut off make it look long enough.
                    (Err(LinkError::CutOff), LinkError::Altered) => Err(LinkError::CutOff),
                    (_, error) => Err(error),
                }
            })
        })
    };
    queries(text).into_iter().filter_map(read_one).collect()
}

/// Each link's parameters, and the text up to the next link.
fn queries(text: &str) -> Vec<&str> {
    let lower = text.to_ascii_lowercase();
    let is_key =
        |at: &usize| KEYS.iter().any(|key| lower.as_bytes()[*at..].starts_with(key.as_bytes()));
    let (mut starts, mut searched) = (Vec::new(), 0);
    for key in (0..lower.len()).filter(is_key) {
        let before = &lower[searched..key];
        let word = before.trim_end_matches(|sign: char| !sign.is_whitespace()).len();
        let link = match before.rfind("https://").max(before.rfind("http://")) {
            Some(scheme) => searched + scheme.max(word),
            None if word > 0 || starts.is_empty() => searched + word,
            None => key,
        };
        let query = lower[link..key].find(['?', '#']).map_or(link, |mark| link + mark + 1);
        starts.push((link, query));
        searched = key + 1;
    }
    if starts.is_empty() {
        return vec![text];
    }
    let ends = starts.iter().skip(1).map(|(link, _)| *link).chain([text.len()]);
    starts.iter().zip(ends).map(|((_, query), end)| &text[*query..end]).collect()
}
