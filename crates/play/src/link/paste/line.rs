//! A list of moves in one form, and how far it can be played.

use kalaha_rules::{Bowl, Game, MoveError, Pit, Position, Side};

use super::{
    error::Fault,
    forms,
    reading::Form,
    words::{Mover, Word},
};

/// One move as it was written.
pub struct Written {
    pub text: String,
    /// Where its word starts in the text.
    pub at: usize,
    /// The pit, and its side if the form tells that. `None` if it names no pit.
    pit: Option<(Pit, Option<Side>)>,
    mover: Option<Mover>,
    pub is_tied: bool,
    is_marked: bool,
    /// It is in the same word as the one before.
    is_run_on: bool,
}

pub struct Line {
    pub form: Form,
    pub moves: Vec<Written>,
    /// It has a number that no usual form takes for moves, as 0 and 7 are.
    pub has_other_number: bool,
}

pub struct Attempt<'a> {
    pub line: &'a Line,
    /// The line as far as it is legal.
    pub game: Game,
    pub fault: Option<Fault>,
    /// The first word that a turn ends inside, in a text that marks its turns with hyphens.
    pub doubt: Option<usize>,
}

impl Line {
    pub fn new(words: &[Word], form: Form) -> Self {
        let (mut moves, has_cases) = (Vec::new(), forms::has_cases(words));
        let pit = |text: &str| forms::pit(form, text, has_cases);
        for word in words {
            let mut parts = Vec::from_iter(forms::parts(form, &word.text));
            // A word is moves as a whole or not at all, unless it is a whole game of digits.
            if parts.iter().any(|it| pit(it).is_none()) && !(words.len() == 1 && word.is_digits()) {
                parts = vec![""];
            }
            let count = parts.len();
            moves.extend(parts.into_iter().enumerate().map(|(index, part)| Written {
                text: if part.is_empty() { word.text.clone() } else { part.to_owned() },
                at: word.at,
                pit: pit(part),
                mover: word.mover,
                is_tied: word.is_tied && index == 0,
                is_marked: word.is_marked && index + 1 == count,
                is_run_on: index > 0,
            }));
        }
        let has_other_number = words.iter().any(|word| forms::is_other_number(&word.text));
        Self { form, moves, has_other_number }
    }

    /// The same moves, with hyphens and marks that only stand between them.
    pub fn ignore_signs(&mut self) {
        self.moves.iter_mut().for_each(|it| (it.is_tied, it.is_marked) = (false, false));
    }

    /// How many of its words name no pit.
    pub fn unread(&self) -> usize {
        self.moves.iter().filter(|written| written.pit.is_none()).count()
    }

    pub fn play(&self, start: Position) -> Attempt<'_> {
        let has_ties = self.moves.iter().any(|written| written.is_tied);
        let mut attempt = Attempt { line: self, game: Game::new(start), fault: None, doubt: None };
        for written in &self.moves {
            if has_ties && written.is_run_on && has_turn_passed(&attempt.game) {
                attempt.doubt.get_or_insert(written.at);
            }
            if let Err(fault) = written.play(&mut attempt.game) {
                return Attempt { fault: Some(fault), ..attempt };
            }
        }
        attempt
    }
}

fn has_turn_passed(game: &Game) -> bool {
    game.sowings().last().is_some_and(|last| !last.gives_extra_move())
}

impl Written {
    fn play(&self, game: &mut Game) -> Result<(), Fault> {
        let (pit, pit_side) = self.pit.ok_or(Fault::NoPit)?;
        let (first, turn) =
            game.start().turn().zip(game.position().turn()).ok_or(Fault::GameOver)?;
        let named = self.mover.map(|mover| match mover {
            Mover::Side(side) => side,
            Mover::First => first,
            Mover::Second => first.opponent(),
        });
        if self.is_tied && has_turn_passed(game) {
            return Err(Fault::NoExtraMove);
        }
        if [pit_side, named].contains(&Some(turn.opponent())) {
            return Err(Fault::OutOfTurn(turn.opponent()));
        }
        let sowing = game.play(pit).map_err(|error| match error {
            MoveError::GameOver => Fault::GameOver,
            MoveError::EmptyPit(pit) => Fault::EmptyPit(pit),
        })?;
        if self.is_marked && sowing.last != Bowl::Store(turn) && sowing.capture.is_none() {
            game.truncate(game.plies() - 1);
            return Err(Fault::FalseMark);
        }
        Ok(())
    }
}

impl Attempt<'_> {
    /// The move that could not be played.
    pub fn stop(&self) -> Option<&Written> {
        self.line.moves.get(self.game.plies())
    }

    /// How far into the text all is well.
    pub fn reach(&self) -> usize {
        self.doubt.or(self.stop().map(|stop| stop.at)).unwrap_or(usize::MAX)
    }

    pub const fn is_flawless(&self) -> bool {
        self.fault.is_none() && self.doubt.is_none()
    }
}
