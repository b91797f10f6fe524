//! A position at the head of a text.

use kalaha_rules::{Bowl, NotationError, Position, Rules, Side};

use super::Form;

const OPENING: [char; 4] = ['[', '(', '{', '<'];
const CLOSING: [char; 4] = [']', ')', '}', '>'];

/// A position that cannot be anything else, how it is written, and what follows it.
pub fn read(text: &str, rules: Rules) -> Result<Option<(Position, Form, &str)>, NotationError> {
    if let Some(last_slash) = text.match_indices('/').take(3).last().map(|(at, _)| at + 1) {
        let store =
            text[last_slash..].trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
        let (turn, rest) = word(store);
        let (rules, rest) = named_rules(rest, rules);
        let notation = format!("{} {turn}", &text[..text.len() - store.len()]);
        return Ok(Some((Position::parse_under(rules, &notation)?, Form::Notation, rest)));
    }
    let bracketed = text.rfind(CLOSING).filter(|_| text.starts_with(OPENING));
    let Some((inside, rest)) = bracketed.map(|end| (&text[..end], &text[end + 1..])) else {
        return Ok(None);
    };
    let Some((counts, inner_turn)) = counts(inside) else { return Ok(None) };
    let (turn, rest) = Some(word(rest))
        .and_then(|(it, rest)| Some((side(it)?, rest)))
        .unwrap_or((inner_turn, rest));
    let (rules, rest) = named_rules(rest, rules);
    match position(&counts, turn, rules) {
        // Moves can stand in brackets too.
        Err(_) if !counts.contains(&"0") && !counts.iter().any(|it| it.len() > 1) => Ok(None),
        position => Ok(Some((position?, Form::FourteenNumbers, rest))),
    }
}

/// The position, if all of `text` is fourteen numbers and perhaps a side.
pub fn bare_numbers(text: &str, rules: Rules) -> Option<Result<Position, NotationError>> {
    counts(text).map(|(counts, turn)| position(&counts, turn, rules))
}

/// The first word, and the rest.
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(' ').unwrap_or((text, ""))
}

fn named_rules(text: &str, otherwise: Rules) -> (Rules, &str) {
    let (first, rest) = word(text);
    first.parse().map_or((otherwise, text), |rules| (rules, rest))
}

fn side(word: &str) -> Option<Side> {
    Side::ALL.into_iter().find(|side| word.eq_ignore_ascii_case(&side.letter().to_string()))
}

fn counts(text: &str) -> Option<([&str; Bowl::COUNT], Side)> {
    let is_between =
        |it: char| " ,;|".contains(it) || OPENING.contains(&it) || CLOSING.contains(&it);
    let mut words: Vec<&str> = text.split(is_between).filter(|it| !it.is_empty()).collect();
    let turn = words.last().copied().and_then(side).inspect(|_| _ = words.pop());
    let are_numbers = words.iter().all(|word| word.bytes().all(|it| it.is_ascii_digit()));
    Some((words.try_into().ok().filter(|_| are_numbers)?, turn.unwrap_or(Side::USUAL)))
}

fn position(counts: &[&str], turn: Side, rules: Rules) -> Result<Position, NotationError> {
    let half = |bowls: &[&str]| {
        bowls.split_last().map(|(store, pits)| format!("{}/{store}", pits.join(",")))
    };
    let halves: Vec<String> = counts.chunks(Bowl::COUNT / 2).filter_map(half).collect();
    Position::parse_under(rules, &format!("{} {}", halves.join("/"), turn.letter()))
}
