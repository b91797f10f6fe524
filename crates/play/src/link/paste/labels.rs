//! The words around the moves, as in `Syd: hul 1 og 3 → Nord: hul 2` and `S1 S3 N2`.

use kalaha_rules::Side;

use super::{
    forms,
    words::{Mover, Word},
};
use crate::Name;

const FILLERS: &[&str] =
    &["hul", "huller", "nr", "og", "så", "derefter", "pit", "pits", "and", "then"];
/// With a number and a colon, these number a move and name nobody.
const COUNTERS: &[&str] = &["træk", "tur", "runde", "move", "turn", "round"];

pub fn side(word: &str) -> Option<Side> {
    let names = |side: &Side| side.pick([["s", "south", "syd"], ["n", "north", "nord"]]);
    Side::ALL.into_iter().find(|side| names(side).iter().any(|it| word.eq_ignore_ascii_case(it)))
}

/// Takes out names and filler words, and gives each other word the name that it stands under.
pub fn attach(words: &[Word]) -> Vec<Word> {
    let mut names = (0..words.len()).filter_map(|end| Some((name_start(words, end)?, end)));
    let (mut kept, mut label, mut name) = (Vec::new(), None, names.next());
    let mut follows_move = false;
    for (index, word) in words.iter().enumerate() {
        let count = kept.len();
        match name {
            Some((start, end)) if index == end => {
                let parts = Vec::from_iter(words[start..=end].iter().map(|it| it.text.as_str()));
                if !(word.is_digits() && words[end - 1].is_any_of(COUNTERS)) {
                    label = Some(parts.join(" "));
                }
                name = names.next();
            }
            Some((start, _)) if index >= start => {}
            // `n/a` in a spreadsheet is not North's pit a.
            _ if side(&word.text).is_some() && index + 1 < words.len() && word.gap != "/" => {
                label = Some(word.text.clone());
            }
            _ if word.is_any_of(FILLERS) => {}
            _ => {
                let is_tied = word.is_tied && follows_move;
                let word = Word { label: label.clone(), is_tied, ..word.clone() };
                kept.extend(with_sides(&word).unwrap_or(vec![word]));
            }
        }
        follows_move = kept.len() > count;
    }
    kept
}

/// Where the name begins, if one ends with a colon at `end`. It can end in a number, as
/// `Spiller 2` does.
fn name_start(words: &[Word], end: usize) -> Option<usize> {
    let (last, next) = (&words[end], words.get(end + 1)?);
    // `Ed` is a name before digits, and two moves before letters or a move number.
    let can_be_letters = forms::is_letters(&next.text) || last.is_digits();
    let is_letters = |word: &Word| can_be_letters && forms::is_letters(&word.text);
    let is_time = last.is_digits() && last.gap == ":" && next.is_digits() && next.text.len() == 2;
    if !last.gap.contains(':') || is_letters(last) || is_time {
        return None;
    }
    let is_in_name = |word: &&Word| {
        word.gap.chars().all(|sign| " -.&".contains(sign))
            && !(word.is_digits() || is_letters(word) || with_sides(word).is_some())
    };
    let earliest = end - words[..end].iter().rev().take_while(is_in_name).count();
    let start = (earliest..end).find(|index| !words[*index].is_any_of(FILLERS));
    start.or((!last.is_digits()).then_some(end))
}

/// The moves of a word such as `S1` or `S1S3N2`.
fn with_sides(word: &Word) -> Option<Vec<Word>> {
    let (mut moves, mut rest) = (Vec::new(), word.text.as_str());
    while !rest.is_empty() {
        let (letter, tail) = rest.split_at_checked(1)?;
        rest = tail.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let text = tail.strip_suffix(rest).filter(|digits| !digits.is_empty())?;
        moves.push(Word {
            text: text.to_owned(),
            at: word.at,
            gap: if rest.is_empty() { word.gap.clone() } else { String::new() },
            is_tied: word.is_tied && moves.is_empty(),
            is_marked: word.is_marked && rest.is_empty(),
            label: word.label.clone(),
            mover: Some(Mover::Side(side(letter)?)),
        });
    }
    Some(moves)
}

/// Finds who each name is. One name over the whole list is only a heading. A third name is a
/// fault, and so is one that comes after moves with none, as in `1 3 value: 4`.
pub fn find_movers(words: &mut [Word]) {
    let name = |word: &Word| word.label.as_deref().map(Name::new);
    let (first, mut second) = (words.first().and_then(name), None);
    let is_first = |name: Name| first.is_some_and(|first| first.is_like(name));
    let is_heading = words.iter().all(|word| name(word).is_some_and(is_first));
    for word in words {
        let Some(name) = name(word) else { continue };
        let is_second =
            first.is_some() && !is_first(name) && second.get_or_insert(name).is_like(name);
        let mover = match side(name.as_str()) {
            Some(side) => Mover::Side(side),
            None if is_heading => continue,
            None if is_first(name) => Mover::First,
            None if is_second => Mover::Second,
            None => {
                word.text = format!("{name}:");
                continue;
            }
        };
        word.mover = word.mover.or(Some(mover));
    }
}
