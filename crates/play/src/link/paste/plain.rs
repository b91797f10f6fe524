//! Undoes what chats, word processors and spreadsheets do to the characters of a text.

/// The text without direction marks, joiners and soft hyphens, which the writer never saw.
pub fn visible(text: &str) -> String {
    let is_invisible = |sign: char| {
        matches!(sign, '\u{ad}' | '\u{61c}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(sign, '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}')
    };
    text.replace(is_invisible, "").replace(['\u{200b}', '\u{feff}'], " ")
}

/// The text with plain spaces, hyphens and dots, and without quotes.
pub fn punctuation(text: &str) -> String {
    let plain = |sign: char| match sign {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '`' | '«' | '»' => ' ',
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    };
    text.chars().map(plain).collect::<String>().trim().replace('…', "...")
}
