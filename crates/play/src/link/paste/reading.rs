//! What a pasted text can be read as.

use kalaha_rules::Game;
use kalaha_teach::VariationCursor;

use crate::link::MAX_QUERY_BYTES;

/// The most that is read.
pub const MAX_PASTE_BYTES: usize = MAX_QUERY_BYTES;

/// How something was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Link,
    Notation,
    FourteenNumbers,
    /// Moves from 1 to 6, from the mover's own left.
    OwnLeft,
    /// South's pits are 1 to 6, and North's 8 to 13.
    RoundTheBoard,
    Letters,
}

/// One way to read a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// `None` if it goes on from the position that was given.
    pub start: Option<Form>,
    pub moves: Option<Form>,
    /// For a link, up to its place.
    pub game: Game,
    /// All of a link.
    pub cursor: Option<VariationCursor>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Readings {
    /// Never empty. With more than one, the writer must be asked.
    pub likely: Vec<Reading>,
    /// Those that are legal too, but have a turn end inside a word.
    pub unlikely: Vec<Reading>,
}
