//! Keeps right-to-left text from reordering the sentence that it stands in.

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_DIRECTIONAL_ISOLATE: char = '\u{2069}';

/// The right-to-left scripts, and the marks that turn text that way.
const fn is_right_to_left(letter: char) -> bool {
    matches!(
        letter,
        '\u{590}'..='\u{8ff}'
            | '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{2067}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

/// `text` between Unicode's isolation marks, if it needs them. Other text is left as it is, so that
/// it can be searched for and copied.
pub fn isolated(text: String) -> String {
    match text.chars().any(is_right_to_left) {
        true => format!("{FIRST_STRONG_ISOLATE}{text}{POP_DIRECTIONAL_ISOLATE}"),
        false => text,
    }
}
