//! Splits a list of moves into its words.

/// The text with plain spaces and hyphens, and without what a word processor or a spreadsheet adds.
pub fn plain(text: &str) -> String {
    let plain = |sign: char| match sign {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '"' | '\'' | '“' | '”' | '‘' | '’' | '`' | '\u{200b}' | '\u{feff}' => ' ',
        '…' => '.',
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    };
    text.chars().map(plain).collect::<String>().trim().to_owned()
}

/// A list of moves without its remarks: what follows in brackets, and values such as `+4`.
pub fn without_remarks(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text.trim_start());
    while let Some(sign) = rest.chars().next() {
        let tail = &rest[sign.len_utf8()..];
        let after_remark = match sign {
            '(' | '{' | '[' if kept.contains(char::is_alphanumeric) => {
                tail.split_once([')', '}', ']']).map(|it| it.1)
            }
            '+' if kept.ends_with(' ') && !tail.starts_with(' ') => {
                Some(tail.trim_start_matches(char::is_numeric))
            }
            _ => None,
        };
        kept.push(after_remark.map_or(sign, |_| ' '));
        rest = after_remark.unwrap_or(tail);
    }
    kept
}

#[derive(Debug, Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// What stands between it and the next.
    after: &'a str,
    /// A hyphen ties it to the one before, as an extra move.
    pub is_tied: bool,
}

const fn is_between(sign: char) -> bool {
    matches!(sign, ' ' | ',' | ';' | '.' | ':' | '-' | '+' | '!' | '?' | '→' | '>' | '|')
        || matches!(sign, '(' | ')' | '[' | ']' | '{' | '}')
}

/// Each way to take the words: without move numbers, or with dots as mere separators, or both.
pub fn split(text: &str) -> Vec<Vec<Word<'_>>> {
    let (mut words, mut rest) = (Vec::<Word>::new(), text.trim_start_matches(is_between));
    while !rest.is_empty() {
        let (text, tail) = rest.split_at(rest.find(is_between).unwrap_or(rest.len()));
        rest = tail.trim_start_matches(is_between);
        let is_tied = words.last().is_some_and(|last| last.after.trim() == "-");
        words.push(Word { text, after: &tail[..tail.len() - rest.len()], is_tied });
    }
    // Where every move has a hyphen, those say nothing of turns.
    if words.iter().skip(1).all(|word| word.is_tied) {
        words.iter_mut().for_each(|word| word.is_tied = false);
    }
    match without_move_numbers(&words) {
        Some(moves) if words.iter().any(|word| word.after.contains(' ')) => vec![moves],
        Some(moves) => vec![words, moves],
        None => vec![words],
    }
}

/// Move numbers come first, have a dot, a bracket or a colon, count up, and each have a move.
fn without_move_numbers<'a>(words: &[Word<'a>]) -> Option<Vec<Word<'a>>> {
    let (mut moves, mut expected, mut needs_move) = (Vec::new(), None, false);
    for (index, word) in words.iter().enumerate() {
        let is_marked = word.after.starts_with(['.', ')', ':']) && index + 1 < words.len();
        let number = word.text.parse::<u32>().ok().filter(|_| is_marked && !needs_move);
        // `3...` goes on with the number before.
        let step = u32::from(word.after.starts_with(".."));
        match number
            .filter(|it| expected.is_none_or(|next| [*it, it.saturating_add(step)].contains(&next)))
        {
            Some(number) => (expected, needs_move) = (Some(number.saturating_add(1)), true),
            None if expected.is_none() => return None,
            None => {
                moves.push(*word);
                needs_move = false;
            }
        }
    }
    expected.map(|_| moves)
}
