//! Why a text cannot be read, in English for the command and in the reader's language for the page.

use kalaha_rules::{NotationError, Pit, Side};
use kalaha_text::Lang;

use super::{MAX_PASTE_BYTES, Reading};
use crate::{BadLink, error::position_cause};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PasteError {
    #[error("there is nothing to read")]
    Empty,
    #[error("the text is longer than {MAX_PASTE_BYTES} bytes")]
    TooLong,
    #[error("the link holds no game or position")]
    ForeignLink,
    #[error("a position is 14 numbers, and this has {0}")]
    Count(usize),
    #[error(transparent)]
    Link(#[from] BadLink),
    #[error(transparent)]
    Position(#[from] NotationError),
    #[error("move {} ({:?}) cannot be played: {}", .0.number, .0.text, .0.fault)]
    Move(Box<BadMove>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadMove {
    /// From 1.
    pub number: usize,
    /// As it was written, cut short.
    pub text: String,
    pub fault: Fault,
    /// The line up to it.
    pub before: Reading,
    /// The whole line under other rules, if some allow it.
    pub other_rules: Option<Reading>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("it is no pit")]
    NoPit,
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// The side that the pit is on.
    #[error("it is {0:?}'s pit, and not {0:?}'s turn")]
    OutOfTurn(Side),
    #[error("the game is over")]
    GameOver,
}

impl PasteError {
    /// Plain text that names the cause. It may quote the text, so it must never become markup.
    pub fn message(&self, lang: Lang) -> String {
        let text = lang.text().paste;
        match self {
            Self::Empty => text.empty().into(),
            Self::TooLong => text.too_long(MAX_PASTE_BYTES),
            Self::ForeignLink => text.foreign_link().into(),
            Self::Count(found) => text.count(found),
            Self::Link(error) => error.message(lang),
            Self::Position(error) => text.bad_position(position_cause(lang, error)),
            Self::Move(bad) if bad.fault == Fault::NoPit && bad.number == 1 => {
                text.unknown().into()
            }
            Self::Move(bad) => {
                let cause = match bad.fault {
                    Fault::NoPit => text.no_pit().into(),
                    Fault::EmptyPit(pit) => text.empty_pit(pit),
                    Fault::OutOfTurn(side) => {
                        side.pick([text.norths_turn(), text.souths_turn()]).into()
                    }
                    Fault::GameOver => text.game_over().into(),
                };
                text.bad_move(cause, bad.number, &bad.text)
            }
        }
    }
}
