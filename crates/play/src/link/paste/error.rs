//! Why a text cannot be read.

use kalaha_rules::{NotationError, Pit, Rules, Side, StonesPerPit};

use super::reading::{MAX_PASTE_BYTES, Reading};
use crate::link::LinkError;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PasteError {
    #[error("there is nothing to read")]
    Empty,
    #[error("the text is longer than {MAX_PASTE_BYTES} bytes")]
    TooLong,
    #[error("the link holds no game or position")]
    ForeignLink,
    #[error("{0:?} is no move, and the text is no link or position")]
    Unknown(String),
    #[error("a position is 14 numbers, and this has {0}")]
    Count(usize),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Position(#[from] NotationError),
    #[error("move {} ({:?}) cannot be played: {}", .0.number, .0.text, .0.fault)]
    Move(Box<BadMove>),
}

impl PasteError {
    /// Adds the first of `readings` as a remedy, if the fault is in a move.
    pub(super) fn offering(mut self, change: Change, readings: Vec<Reading>) -> Self {
        if let Self::Move(bad) = &mut self {
            bad.remedies.extend(readings.into_iter().take(1).map(|reading| (change, reading)));
        }
        self
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BadMove {
    /// From 1.
    pub number: usize,
    /// As it was written, cut short.
    pub text: String,
    pub fault: Fault,
    /// The line up to it.
    pub before: Reading,
    /// What would let all the moves be played, and the whole line then.
    pub remedies: Vec<(Change, Reading)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Starter(Side),
    /// The reading can have the other starter or a late end too.
    Stones(StonesPerPit),
    Rules(Rules),
    /// The hyphens and marks only stand between the moves.
    NoSigns,
    /// The reading is in a rare form, which nothing in the text points to.
    Form,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it is no pit")]
    NoPit,
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// The side that the text gives the move to.
    #[error("it is {0:?}'s pit, and not {0:?}'s turn")]
    OutOfTurn(Side),
    #[error("it is joined on as an extra move, and the move before gives none")]
    NoExtraMove,
    #[error("it is marked as an extra move or a capture, and is neither")]
    FalseMark,
    #[error("the game is over")]
    GameOver,
}
