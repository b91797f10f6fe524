//! Splits a text into words, and keeps what stands between them.

use kalaha_rules::Side;

/// Who the text says makes a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Side(Side),
    /// Whoever makes the first move of the list.
    First,
    Second,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    /// A word that is found to be no move gets punctuation in here, so that no form reads it.
    pub text: String,
    /// Where it starts in the text.
    pub at: usize,
    /// What stands between it and the next.
    pub gap: String,
    /// A hyphen ties it to the one before, as an extra move.
    pub is_tied: bool,
    /// A sign after it says that the move gives an extra move or captures.
    pub is_marked: bool,
    /// The name that it stands under.
    pub label: Option<String>,
    pub mover: Option<Mover>,
}

impl Word {
    pub fn is_digits(&self) -> bool {
        self.text.bytes().all(|it| it.is_ascii_digit())
    }

    pub fn number(&self) -> Option<u16> {
        self.text.parse().ok()
    }

    pub fn is_any_of(&self, words: &[&str]) -> bool {
        words.iter().any(|it| self.text.eq_ignore_ascii_case(it))
    }

    /// The sign after it, if that is one that a move number can have.
    pub fn mark(&self) -> Option<char> {
        self.gap.chars().next().filter(|sign| matches!(sign, '.' | ')' | ':'))
    }

    /// The word with its mark, which is no move.
    pub fn with_mark(&self) -> Self {
        Self { text: self.text.chars().chain(self.mark()).collect(), ..self.clone() }
    }
}

const MARKS: [char; 4] = ['*', '#', '×', '^'];

fn is_between(sign: char) -> bool {
    MARKS.contains(&sign)
        || matches!(sign, ' ' | ',' | ';' | '.' | ':' | '-' | '+' | '!' | '?' | '/' | '|' | '&')
        || matches!(sign, ')' | ']' | '}' | '>' | '→' | '⇒' | '➡' | '•' | '·')
}

pub fn split(text: &str) -> Vec<Word> {
    let (mut words, mut rest) = (Vec::<Word>::new(), text.trim_start_matches(is_between));
    while !rest.is_empty() {
        let at = text.len() - rest.len();
        let (word, tail) = rest.split_at(rest.find(is_between).unwrap_or(rest.len()));
        rest = tail.trim_start_matches(is_between);
        // The x of `3x` and `Cx` marks a capture, and that of `Max` does not.
        let is_move = |it: &&str| {
            (1..=2).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_digit())
                || it.len() == 1 && it.chars().all(|it| matches!(it, 'a'..='f' | 'A'..='F'))
        };
        let capturing = word.strip_suffix(['x', 'X']).filter(is_move);
        words.push(Word {
            text: capturing.unwrap_or(word).to_owned(),
            is_marked: capturing.is_some() || tail.starts_with(MARKS),
            at,
            gap: tail[..tail.len() - rest.len()].to_owned(),
            is_tied: words.last().is_some_and(|last| last.gap.ends_with(['-', '+'])),
            label: None,
            mover: None,
        });
    }
    // A smiley at the end cannot change what the moves before it mean.
    while words.pop_if(|word| !word.text.contains(char::is_alphanumeric)).is_some() {}
    words
}
