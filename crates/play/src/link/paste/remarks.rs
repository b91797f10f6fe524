//! Blanks out what stands in brackets, and values such as `+4` and `-2.5`. Every other character
//! keeps its place, so that two ways to read a text can be compared by how far they get.

use std::ops::Range;

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// The two things that a text leaves open about its remarks.
#[derive(Clone, Copy)]
pub struct Style {
    /// So many of the brackets at the head of the text hold moves, as in `[1, 3, 4]`.
    pub lists: usize,
    /// Whether `+2,5` is one value, and not a value and a move.
    pub has_decimal_comma: bool,
}

pub fn blanked(text: &str, Style { mut lists, has_decimal_comma }: Style) -> String {
    let (mut kept, mut list_ends) = (String::new(), Vec::new());
    while let Some(sign) = text[kept.len()..].chars().next() {
        let (before, rest) = text.split_at(kept.len());
        let blank = match BRACKETS.iter().find(|(opening, _)| *opening == sign) {
            Some(brackets) => match bracket_length(rest, *brackets) {
                // The bracket stays in its word, which is then named as the fault.
                None => return kept + rest,
                Some(length) if lists > 0 => {
                    lists -= 1;
                    // `(1)` is a move number, so it keeps its mark.
                    let is_number = rest[1..length - 1].bytes().all(|it| it.is_ascii_digit());
                    list_ends.push((before.len() + length - 1, is_number));
                    1
                }
                Some(length) => length,
            },
            None => match list_ends.pop_if(|(at, _)| *at <= before.len()) {
                Some((_, is_number)) => usize::from(!is_number) * sign.len_utf8(),
                None => value_length(before, rest, has_decimal_comma),
            },
        };
        if blank > 0 {
            kept += &" ".repeat(blank);
            continue;
        }
        if list_ends.is_empty() && sign.is_alphanumeric() {
            lists = 0;
        }
        kept.push(sign);
    }
    kept
}

/// Where the inside of each outermost bracket is.
pub fn brackets(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let opening = |(at, sign)| Some((end + at, *BRACKETS.iter().find(|it| it.0 == sign)?));
        let (start, pair) = text[end..].char_indices().find_map(opening)?;
        end = start + bracket_length(&text[start..], pair)?;
        Some(start + 1..end - 1)
    })
}

/// The length of the bracket that `text` starts with, including those inside it.
fn bracket_length(text: &str, (opening, closing): (char, char)) -> Option<usize> {
    let mut depth = 0;
    let end = text.find(|sign| {
        depth += i32::from(sign == opening) - i32::from(sign == closing);
        depth == 0
    });
    Some(end? + 1)
}

/// The length of the signed value that `text` starts with, or 0.
fn value_length(before: &str, text: &str, has_decimal_comma: bool) -> usize {
    // A sign that touches the move before it joins two moves, as in `1-3` and `1!-3`.
    let is_value = !before.ends_with(char::is_alphanumeric)
        && (text.starts_with('+')
            || text.starts_with('-') && !before.ends_with([')', ']', '}', '!', '?', '-']));
    if !is_value {
        return 0;
    }
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let whole = 1 + digits(1);
    let has_point = text[whole..].starts_with('.')
        || has_decimal_comma && whole > 1 && text[whole..].starts_with(',');
    match has_point.then(|| digits(whole + 1)) {
        Some(decimals @ 1..) => whole + 1 + decimals,
        _ if whole > 1 => whole,
        _ => 0,
    }
}
