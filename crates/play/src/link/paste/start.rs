//! A position at the head of a text.

use kalaha_rules::{Bowl, NotationError, Pit, Position, Rules, Side, excerpt};

use super::{error::PasteError, foreign, forms::is_other_number, labels::side, reading::Form};

const BETWEEN: &[char] = &[' ', ',', ';'];
const OPENING: [char; 4] = ['[', '(', '{', '<'];
const CLOSING: [char; 4] = [']', ')', '}', '>'];

/// A position as it is written, and what follows it.
pub struct Start<'a> {
    pub position: Position,
    pub form: Form,
    /// What fourteen numbers are with North's store first.
    pub store_first: Option<Position>,
    pub rest: &'a str,
}

impl<'a> Start<'a> {
    const fn new(position: Position, form: Form, rest: &'a str) -> Self {
        Self { position, form, store_first: None, rest }
    }

    fn of_numbers(
        mut counts: Vec<&str>,
        turn: Side,
        rules: Rules,
        rest: &'a str,
    ) -> Result<Self, PasteError> {
        let start = Self::new(position(&counts, turn, rules)?, Form::FourteenNumbers, rest);
        counts.rotate_left(1);
        Ok(Self { store_first: position(&counts, turn, rules).ok(), ..start })
    }
}

/// The position at the head of `text`, if that cannot be anything else.
pub fn read(text: &str, rules: Rules) -> Result<Option<Start<'_>>, PasteError> {
    let text = without_name(text);
    if let Some((board, form, rest)) = foreign::board(text) {
        let (turn, rules, rest) = turn_and_rules(rest, Side::USUAL, rules);
        let position = Position::parse(rules, &format!("{board} {}", turn.letter()))?;
        return Ok(Some(Start::new(position, form, rest)));
    }
    if let Some(notation) = Notation::at_head_of(text) {
        let (rules, rest) = named_rules(notation.rest, rules);
        match notation.position(rules) {
            Ok(position) => return Ok(Some(Start::new(position, Form::Notation, rest))),
            Err(error) if notation.has_every_cell() => return Err(error),
            Err(_) => {}
        }
    }
    let Some((inside, rest)) = bracketed(text) else { return Ok(None) };
    let (counts, inner_turn) = cells(inside);
    // Moves can stand in brackets too, but few lists of them have a 0.
    let is_position = match counts.iter().all(|cell| is_number(cell)) {
        true => counts.len() == Bowl::COUNT || counts.contains(&"0"),
        false => is_near_position(&counts),
    };
    if !is_position {
        return Ok(None);
    }
    let (turn, rules, rest) = turn_and_rules(rest, inner_turn, rules);
    Start::of_numbers(counts, turn, rules, rest).map(Some)
}

/// The side to move and the rules, where `text` begins with them, and the rest.
fn turn_and_rules(text: &str, turn: Side, rules: Rules) -> (Side, Rules, &str) {
    let (first, after) = word(text, BETWEEN);
    let named = foreign::current_player(text).or(side(first).map(|turn| (turn, after)));
    let (turn, rest) = named.unwrap_or((turn, text));
    let (rules, rest) = named_rules(rest, rules);
    (turn, rules, rest)
}

/// What `text` is as a position, if it looks like one and can also be moves.
pub fn possible(text: &str, rules: Rules) -> Option<Result<Start<'_>, PasteError>> {
    let notation = Notation::at_head_of(without_name(text));
    if let Some(notation) = notation.filter(Notation::is_near_position) {
        return Some(notation.position(rules).map(|it| Start::new(it, Form::Notation, "")));
    }
    let (counts, turn) = cells(text);
    let is_whole = counts.len() == Bowl::COUNT && counts.iter().all(|cell| is_number(cell));
    (is_whole || is_near_position(&counts)).then(|| Start::of_numbers(counts, turn, rules, ""))
}

/// A text with slashes, which also stand between moves.
struct Notation<'a> {
    /// Up to the number after the third slash.
    counts: &'a str,
    turn: &'a str,
    rest: &'a str,
}

impl<'a> Notation<'a> {
    fn at_head_of(text: &'a str) -> Option<Self> {
        let (last_slash, _) = text.match_indices('/').take(3).last()?;
        let tail =
            text[last_slash + 1..].trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
        let (turn, rest) = word(tail, BETWEEN);
        Some(Self { counts: &text[..text.len() - tail.len()], turn, rest })
    }

    fn position(&self, rules: Rules) -> Result<Position, PasteError> {
        Ok(Position::parse(rules, &format!("{} {}", self.counts, self.turn))?)
    }

    fn has_every_cell(&self) -> bool {
        let cells = self.counts.split('/').map(|part| part.split(',').count());
        !self.counts.contains(':') && cells.eq([Pit::COUNT, 1, Pit::COUNT, 1])
    }

    fn is_near_position(&self) -> bool {
        let cells = self.counts.split([' ', ',', ';', '/']).filter(|cell| !cell.is_empty());
        let cells = Vec::from_iter(cells);
        let is_long = cells.iter().filter(|cell| is_number(cell)).count() > Pit::COUNT;
        let has_empty_store = self.counts.split('/').nth(1).is_some_and(|it| it.trim() == "0");
        // A slash in a row of numbers can belong to a bad cell, as in `n/a`.
        let is_part =
            |(at, _)| self.counts[..at].trim_end().ends_with(|it: char| it.is_ascii_digit());
        self.counts.match_indices('/').next().is_some_and(is_part)
            && !self.counts.contains(':')
            && (is_long && (cells.contains(&"0") || side(self.turn).is_some())
                || has_empty_store && self.counts.contains(','))
    }
}

/// The text after a name such as `board =`.
fn without_name(text: &str) -> &str {
    let named = text.split_once(['=', ':']).filter(|(name, _)| !name.contains(char::is_numeric));
    named.map_or(text, |(_, value)| value.trim_start())
}

/// The groups in brackets that `text` starts with, and the rest.
fn bracketed(text: &str) -> Option<(&str, &str)> {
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

/// The first word, up to one of `ends`, and the rest.
fn word<'a>(text: &'a str, ends: &[char]) -> (&'a str, &'a str) {
    let text = text.trim_start_matches(BETWEEN);
    let (word, rest) = text.split_once(ends).unwrap_or((text, ""));
    (word.trim_end_matches([',', ';', ':', '.']), rest)
}

fn named_rules(text: &str, otherwise: Rules) -> (Rules, &str) {
    // A comma stands between two rules.
    let (first, rest) = word(text, &[' ', ';']);
    first.parse().map_or((otherwise, text), |rules| (rules, rest))
}

fn is_number(cell: &str) -> bool {
    cell.bytes().all(|it| it.is_ascii_digit())
}

/// Whether the cells are about fourteen numbers, of which one cannot be a move.
fn is_near_position(cells: &[&str]) -> bool {
    let numbers = cells.iter().filter(|cell| is_number(cell)).count();
    let has_count = match numbers == cells.len() {
        true => cells.contains(&"0"),
        false => cells.iter().any(|cell| cell.len() <= 2 && is_other_number(cell)),
    };
    has_count && [numbers, cells.len()].iter().all(|count| count.abs_diff(Bowl::COUNT) <= 2)
}

/// The cells of a row, and the side to move.
fn cells(text: &str) -> (Vec<&str>, Side) {
    let is_between =
        |it: char| " ,;|".contains(it) || OPENING.contains(&it) || CLOSING.contains(&it);
    let mut words: Vec<&str> = text.split(is_between).filter(|it| !it.is_empty()).collect();
    let turn = words.last().copied().and_then(side);
    if turn.is_some() {
        words.pop();
    }
    (words, turn.unwrap_or(Side::USUAL))
}

fn position(counts: &[&str], turn: Side, rules: Rules) -> Result<Position, PasteError> {
    if let Some(cell) = counts.iter().find(|cell| !is_number(cell)) {
        return Err(NotationError::BadCount(excerpt(cell)).into());
    }
    if counts.len() != Bowl::COUNT {
        return Err(PasteError::Count(counts.len()));
    }
    let half = |bowls: &[&str]| {
        bowls.split_last().map(|(store, pits)| format!("{}/{store}", pits.join(",")))
    };
    let halves: Vec<String> = counts.chunks(Bowl::COUNT / 2).filter_map(half).collect();
    Ok(Position::parse(rules, &format!("{} {}", halves.join("/"), turn.letter()))?)
}
