//! A position at the head of a text.

use kalaha_rules::{Bowl, Position, Rules, Side};

use super::{Form, PasteError};

const OPENING: [char; 4] = ['[', '(', '{', '<'];
const CLOSING: [char; 4] = [']', ')', '}', '>'];

/// A position that cannot be anything else, how it is written, and what follows it.
pub fn read(text: &str, rules: Rules) -> Result<Option<(Position, Form, &str)>, PasteError> {
    if let Some(last_slash) = text.match_indices('/').take(3).last().map(|(at, _)| at + 1) {
        let tail =
            text[last_slash..].trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
        let (turn, rest) = word(tail);
        let (rules, rest) = named_rules(rest, rules);
        let notation = format!("{} {turn}", &text[..text.len() - tail.len()]);
        return Ok(Some((Position::parse(rules, &notation)?, Form::Notation, rest)));
    }
    let Some((inside, rest)) = bracketed(text) else { return Ok(None) };
    // Moves can stand in brackets too, but none is 0.
    let is_position =
        |(counts, _): &(Vec<&str>, _)| counts.len() == Bowl::COUNT || counts.contains(&"0");
    let Some((counts, inner_turn)) = numbers(inside).filter(is_position) else { return Ok(None) };
    let (first, after) = word(rest);
    let (turn, rest) = side(first).map_or((inner_turn, rest), |turn| (turn, after));
    let (rules, rest) = named_rules(rest, rules);
    Ok(Some((position(&counts, turn, rules)?, Form::FourteenNumbers, rest)))
}

/// The position, if all of `text` is numbers that look like one, and perhaps a side.
pub fn bare_numbers(text: &str, rules: Rules) -> Option<Result<Position, PasteError>> {
    let (counts, turn) = numbers(text)?;
    let is_near = counts.len().abs_diff(Bowl::COUNT) <= 2 && counts.contains(&"0");
    (is_near || counts.len() == Bowl::COUNT).then(|| position(&counts, turn, rules))
}

/// The groups in brackets that `text` starts with, after a name such as `board =`, and the rest.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let named = text.split_once(['=', ':']).filter(|(name, _)| !name.contains(char::is_numeric));
    let text = named.map_or(text, |(_, value)| value.trim_start());
    let (mut depth, mut end) = (0, None);
    for (at, sign) in text.char_indices() {
        match sign {
            _ if OPENING.contains(&sign) => depth += 1,
            _ if depth == 0 && !" ,".contains(sign) => break,
            _ if CLOSING.contains(&sign) => (depth, end) = (depth - 1, Some(at + 1)),
            _ => {}
        }
    }
    Some(text.split_at(end?))
}

/// The first word, and the rest.
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches([' ', ',', ';']);
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    (word.trim_end_matches([',', ';', ':', '.']), rest)
}

fn named_rules(text: &str, otherwise: Rules) -> (Rules, &str) {
    let (first, rest) = word(text);
    first.parse().map_or((otherwise, text), |rules| (rules, rest))
}

fn side(word: &str) -> Option<Side> {
    let names = |side: &Side| side.pick([["s", "south", "syd"], ["n", "north", "nord"]]);
    Side::ALL.into_iter().find(|side| names(side).iter().any(|it| word.eq_ignore_ascii_case(it)))
}

fn numbers(text: &str) -> Option<(Vec<&str>, Side)> {
    let is_between =
        |it: char| " ,;|".contains(it) || OPENING.contains(&it) || CLOSING.contains(&it);
    let mut words: Vec<&str> = text.split(is_between).filter(|it| !it.is_empty()).collect();
    let turn = words.last().copied().and_then(side);
    if turn.is_some() {
        words.pop();
    }
    let are_numbers = words.iter().all(|word| word.bytes().all(|it| it.is_ascii_digit()));
    are_numbers.then_some((words, turn.unwrap_or(Side::USUAL)))
}

fn position(counts: &[&str], turn: Side, rules: Rules) -> Result<Position, PasteError> {
    if counts.len() != Bowl::COUNT {
        return Err(PasteError::Count(counts.len()));
    }
    let half = |bowls: &[&str]| {
        bowls.split_last().map(|(store, pits)| format!("{}/{store}", pits.join(",")))
    };
    let halves: Vec<String> = counts.chunks(Bowl::COUNT / 2).filter_map(half).collect();
    Ok(Position::parse(rules, &format!("{} {}", halves.join("/"), turn.letter()))?)
}
