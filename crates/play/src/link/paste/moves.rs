//! Tries each way of naming moves on a list, and keeps those that give a legal line.

use std::cmp::Reverse;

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

/// A list of moves in one form, and how far that gets.
struct Attempt {
    form: Form,
    moves: Vec<Written>,
    game: Game,
    fault: Option<Fault>,
    /// The words that name no pit in this form.
    unread: usize,
    /// Whether the turn passes between two moves that the text joins.
    is_untidy: bool,
    /// Whether the text joins moves by hyphens, so that its joins are meant.
    has_ties: bool,
}

impl Attempt {
    fn of(words: &[Word], form: Form, position: Position) -> Self {
        let moves = written(words, form);
        let (game, fault) = follow(position, &moves);
        let mut pairs = game.sowings().iter().zip(moves.iter().skip(1));
        Self {
            is_untidy: pairs.any(|(sowing, next)| next.is_joined && !sowing.gives_extra_move()),
            has_ties: words.iter().any(|word| word.is_tied),
            unread: moves.iter().filter(|it| it.pit.is_none()).count(),
            form,
            moves,
            game,
            fault,
        }
    }

    const fn is_likely(&self) -> bool {
        !(self.is_untidy && self.has_ties)
    }
}

/// `start` is how `position` was written, if it was.
pub fn read(text: &str, position: Position, start: Option<Form>) -> Result<Readings, PasteError> {
    let reading = |game: &Game, form| {
        let moves = Some(form).filter(|_| game.plies() > 0);
        Reading { start, moves, game: game.clone(), cursor: None }
    };
    let (text, forms) =
        (tokens::without_remarks(text), [Form::OwnLeft, Form::RoundTheBoard, Form::Letters]);
    let lists = tokens::split(&text);
    let attempts =
        lists.iter().flat_map(|words| forms.map(|form| Attempt::of(words, form, position)));
    let mut attempts: Vec<Attempt> = attempts.collect();
    // The form that was meant reads every word, fits the hyphens, and then gets the furthest.
    attempts.sort_by_cached_key(|it| {
        let reached = it.moves.get(it.game.plies()).map_or(usize::MAX, |stop| stop.word);
        (it.unread, !it.is_likely(), it.fault.is_some() && it.is_untidy, Reverse(reached))
    });
    let best = attempts.first().ok_or(PasteError::Empty)?;

    let Some((fault, stop)) = best.fault.zip(best.moves.get(best.game.plies())) else {
        let (mut likely, mut unlikely) = (Vec::<Reading>::new(), Vec::new());
        for it in attempts.iter().filter(|it| it.fault.is_none()) {
            if likely.iter().chain(&unlikely).all(|known| known.game != it.game) {
                let is_as_likely = it.is_likely() == best.is_likely();
                (if is_as_likely { &mut likely } else { &mut unlikely })
                    .push(reading(&it.game, it.form));
            }
        }
        return Ok(Readings { likely, unlikely });
    };
    let mut others = Rules::NAMED
        .into_iter()
        .chain(Rules::ALL)
        .map(|it| follow(position.under(it), &best.moves));
    Err(PasteError::Move(Box::new(BadMove {
        number: best.game.plies() + 1,
        text: stop.text.clone(),
        fault,
        before: reading(&best.game, best.form),
        other_rules: others
            .find(|(_, fault)| fault.is_none())
            .map(|(game, _)| reading(&game, best.form)),
    })))
}
