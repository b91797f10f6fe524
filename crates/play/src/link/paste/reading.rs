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
    /// Fourteen numbers with North's store first, or the picture of them, as OpenSpiel has it.
    OpenSpiel,
    /// The Kalah Game Protocol's `<6,…>`.
    Kgp,
    /// Moves from 1 to 6, from the mover's own left.
    OwnLeft,
    /// South's pits are 1 to 6, and North's 8 to 13.
    RoundTheBoard,
    Letters,
    /// Moves from 0 to 5, from the mover's own left.
    OwnLeftFromZero,
    /// South's pits are 0 to 5, and North's 7 to 12.
    RoundFromZero,
    /// South's pits are a to f, and North's A to F.
    SmallSouth,
}

/// One way to read a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// `None` if it goes on from the position that was given.
    pub start: Option<Form>,
    pub moves: Option<Form>,
    /// For a link, up to its place.
    pub game: Game,
    /// All of a link, or of moves that have variations.
    pub cursor: Option<VariationCursor>,
    /// The first bracket that holds moves alone, and is left out since they cannot be played.
    pub left_out: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Readings {
    /// Never empty. With more than one, the writer must be asked.
    pub likely: Vec<Reading>,
    /// Those that are legal too, but have a turn end inside a word, or are in a rare form that
    /// nothing in the text points to.
    pub unlikely: Vec<Reading>,
}
