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
        match number.filter(|number| expected.is_none_or(|expected| *number == expected)) {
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
