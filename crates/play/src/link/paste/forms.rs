//! The ways to name a pit.

use kalaha_rules::{Bowl, Pit, Side};

use super::{reading::Form, words::Word};

/// A list is tried in each of these.
pub const USUAL: [Form; 3] = [Form::OwnLeft, Form::RoundTheBoard, Form::Letters];
/// Nearly any short list is legal in one of these too. So they are taken only where no usual form
/// can be played, and the text points to them.
pub const RARE: [Form; 3] = [Form::OwnLeftFromZero, Form::RoundFromZero, Form::SmallSouth];

const LETTERS: &str = "abcdef";

pub fn is_letters(word: &str) -> bool {
    word.chars().all(|sign| LETTERS.contains(sign.to_ascii_lowercase()))
}

/// Whether `word` is a number that no usual form takes for moves, as `0` and `27` are.
pub fn is_other_number(word: &str) -> bool {
    let is_moves = |form| parts(form, word).all(|part| pit(form, part, false).is_some());
    word.bytes().all(|it| it.is_ascii_digit()) && !USUAL.into_iter().any(is_moves)
}

/// Whether the case of the letters tells the sides apart. A phone makes the first letter a
/// capital, so that one does not count.
pub fn has_cases(words: &[Word]) -> bool {
    let moves = words.iter().filter(|word| is_letters(&word.text));
    let letters = moves.flat_map(|word| word.text.chars());
    letters.clone().any(|it| it.is_ascii_lowercase())
        && letters.skip(1).any(|it| it.is_ascii_uppercase())
}

/// The text of each move in `word`.
pub fn parts(form: Form, word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(move |_| !matches!(form, Form::RoundTheBoard | Form::RoundFromZero))
}

/// The pit that `text` names, and its side if the form tells that too.
pub fn pit(form: Form, text: &str, has_cases: bool) -> Option<(Pit, Option<Side>)> {
    let sign = text.chars().next()?;
    let from_left = |index: u32| Some((*Pit::ALL.get(index as usize)?, None));
    let round = |index| match Bowl::all().nth(index)? {
        Bowl::Pit(side, pit) => Some((pit, Some(side))),
        Bowl::Store(_) => None,
    };
    let letter = |capitals: Side| {
        let side = if sign.is_ascii_uppercase() { capitals } else { capitals.opponent() };
        Some((Pit::ALL[LETTERS.find(sign.to_ascii_lowercase())?], has_cases.then_some(side)))
    };
    match form {
        Form::OwnLeft => from_left(sign.to_digit(10)?.checked_sub(1)?),
        Form::OwnLeftFromZero => from_left(sign.to_digit(10)?),
        Form::RoundTheBoard => round(text.parse::<usize>().ok()?.checked_sub(1)?),
        // A number with a zero in front is two moves from the mover's left.
        Form::RoundFromZero => round(text.parse().ok().filter(|_| text.len() == 1 || sign != '0')?),
        Form::Letters => letter(Side::South),
        Form::SmallSouth => letter(Side::North),
        Form::Link | Form::Notation | Form::FourteenNumbers | Form::OpenSpiel | Form::Kgp => None,
    }
}
