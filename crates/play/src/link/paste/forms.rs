//! The ways to name a pit.

use kalaha_rules::{Bowl, Pit, Side};

use super::{reading::Form, words::Word};

/// A list is tried in each of these.
pub const OF_MOVES: [Form; 3] = [Form::OwnLeft, Form::RoundTheBoard, Form::Letters];

const LETTERS: &str = "abcdef";

pub fn is_letters(word: &str) -> bool {
    word.chars().all(|sign| LETTERS.contains(sign.to_ascii_lowercase()))
}

/// Whether `word` is a number that no form takes for moves, as `0` and `27` are.
pub fn is_other_number(word: &str) -> bool {
    let is_moves = |form| parts(form, word).all(|part| pit(form, part, false).is_some());
    word.bytes().all(|it| it.is_ascii_digit()) && !OF_MOVES.into_iter().any(is_moves)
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
    word.split_inclusive(move |_| form != Form::RoundTheBoard)
}

/// The pit that `text` names, and its side if the form tells that too.
pub fn pit(form: Form, text: &str, has_cases: bool) -> Option<(Pit, Option<Side>)> {
    let sign = text.chars().next()?;
    match form {
        Form::OwnLeft => Some((Pit::from_digit(sign)?, None)),
        Form::RoundTheBoard => {
            match Bowl::all().nth(text.parse::<usize>().ok()?.checked_sub(1)?)? {
                Bowl::Pit(side, pit) => Some((pit, Some(side))),
                Bowl::Store(_) => None,
            }
        }
        Form::Letters => {
            let side = if sign.is_ascii_uppercase() { Side::South } else { Side::North };
            let index = LETTERS.find(sign.to_ascii_lowercase())?;
            Some((Pit::ALL[index], has_cases.then_some(side)))
        }
        Form::Link | Form::Notation | Form::FourteenNumbers => None,
    }
}
