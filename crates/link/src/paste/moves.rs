//! Tries each way of naming moves on a list, and keeps those that give a legal line.

use kalaha_rules::{Bowl, Game, MoveError, Pit, Position, Rules, Side};

use super::{
    BadMove, Fault, Form, PasteError, Reading, Readings,
    tokens::{self, Word},
};

/// One move as it was written.
struct Written {
    text: String,
    /// The pit, and its side if that was written too. `None` if it names no pit.
    pit: Option<(Pit, Option<Side>)>,
    /// It is in the same word as the one before, or tied to it.
    is_joined: bool,
    /// The word that it is in.
    word: usize,
}

fn written(words: &[Word], form: Form) -> Vec<Written> {
    // A phone makes the first letter a capital, so one case for all but that says nothing of sides.
    let letters = || words.iter().flat_map(|word| word.text.chars());
    let has_sides = letters().any(|it| it.is_ascii_lowercase())
        && letters().skip(1).any(|it| it.is_ascii_uppercase());
    let pit = |text: &str| {
        let sign = text.chars().next()?;
        match form {
            Form::RoundTheBoard => {
                match Bowl::all().nth(text.parse::<usize>().ok()?.checked_sub(1)?)? {
                    Bowl::Pit(side, pit) => Some((pit, Some(side))),
                    Bowl::Store(_) => None,
                }
            }
            Form::Letters => {
                let side = if sign.is_ascii_uppercase() { Side::South } else { Side::North };
                let index = "abcdef".find(sign.to_ascii_lowercase())?;
                Some((Pit::ALL[index], has_sides.then_some(side)))
            }
            _ => Some((Pit::from_digit(sign)?, None)),
        }
    };
    let mut moves = Vec::new();
    for (word, Word { text, is_tied, .. }) in words.iter().enumerate() {
        let parts = text.split_inclusive(|_| form != Form::RoundTheBoard);
        for (index, text) in parts.enumerate() {
            let (pit, text) = (pit(text), text.chars().take(12).collect());
            moves.push(Written { text, pit, is_joined: *is_tied || index > 0, word });
        }
    }
    moves
}

/// The line as far as it is legal, and what stopped it.
fn follow(start: Position, moves: &[Written]) -> (Game, Option<Fault>) {
    let mut game = Game::new(start);
    for written in moves {
        let fault = match (written.pit, game.position().turn()) {
            (None, _) => Fault::NoPit,
            (Some((_, Some(side))), Some(mover)) if side != mover => Fault::OutOfTurn(side),
            (Some((pit, _)), _) => match game.play(pit) {
                Ok(_) => continue,
                Err(MoveError::GameOver) => Fault::GameOver,
                Err(MoveError::EmptyPit(pit)) => Fault::EmptyPit(pit),
            },
        };
        return (game, Some(fault));
    }
    (game, None)
}

/// `start` is how `position` was written, if it was.
pub fn read(text: &str, position: Position, start: Option<Form>) -> Result<Readings, PasteError> {
    let reading = |game: Game, form| Reading {
        start,
        moves: Some(form).filter(|_| game.plies() > 0),
        game,
        sketch: None,
    };
    let (mut legal, mut failures) = (Vec::<(bool, Reading)>::new(), Vec::new());
    for words in tokens::split(text) {
        let has_ties = words.iter().any(|word| word.is_tied);
        for form in [Form::OwnLeft, Form::RoundTheBoard, Form::Letters] {
            let moves = written(&words, form);
            match follow(position, &moves) {
                (game, Some(fault)) => failures.push((moves, form, game, fault)),
                (game, None) if legal.iter().any(|(_, it)| it.game == game) => {}
                (game, None) => {
                    let mut pairs = game.sowings().iter().zip(moves.iter().skip(1));
                    let is_tidy = pairs.all(|(it, next)| it.gives_extra_move() || !next.is_joined);
                    legal.push((is_tidy || !has_ties, reading(game, form)));
                }
            }
        }
    }
    if !legal.is_empty() {
        let is_any_tidy = legal.iter().any(|(is_tidy, _)| *is_tidy);
        let those = |wanted| {
            let those = legal.iter().filter(|(is_tidy, _)| (*is_tidy || !is_any_tidy) == wanted);
            those.map(|(_, reading)| reading.clone()).collect()
        };
        return Ok(Readings { likely: those(true), unlikely: those(false) });
    }

    // The form that was meant has the fewest words that it cannot read, and then gets the furthest.
    let nearest = failures.into_iter().min_by_key(|(moves, _, game, _)| {
        let unread = moves.iter().filter(|it| it.pit.is_none()).count();
        (unread, std::cmp::Reverse(moves[game.plies()].word))
    });
    let (moves, form, game, fault) = nearest.ok_or(PasteError::Empty)?;
    let others =
        Rules::NAMED.into_iter().chain(Rules::ALL).map(|it| follow(position.under(it), &moves));
    let other_rules = others.into_iter().find(|(_, fault)| fault.is_none());
    Err(PasteError::Move(Box::new(BadMove {
        number: game.plies() + 1,
        text: moves[game.plies()].text.clone(),
        fault,
        before: reading(game, form),
        other_rules: other_rules.map(|(game, _)| reading(game, form)),
    })))
}
