//! Positions and moves as people write them. `docs/formats.md` lists the forms.
//!
//! ```
//! use kalaha_play::link::paste::{Form, read};
//! use kalaha_rules::{Position, Rules, Side, StonesPerPit, format_moves};
//!
//! let start = Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South);
//! let reading = &read("1-3 11 2", start)?.likely[0];
//! assert_eq!(reading.moves, Some(Form::RoundTheBoard));
//! assert_eq!(format_moves(reading.game.moves()), "1342");
//! # Ok::<(), kalaha_play::link::paste::PasteError>(())
//! ```

mod error;
mod moves;
mod reading;
mod start;
mod tokens;

use kalaha_rules::{Game, Position};

pub use error::{BadMove, Fault, PasteError};

pub use reading::{Form, MAX_PASTE_BYTES, Reading, Readings};

use super::tree::read_tree;

/// Reads `text`, in which moves alone go on from `shown`. A position gets its rules unless it names
/// some.
pub fn read(text: &str, shown: Position) -> Result<Readings, PasteError> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(PasteError::TooLong);
    }
    if let Some(link) = text.split_whitespace().find(|word| is_link(word)) {
        // A handwritten link has a space of its own, and any link can have words after it.
        return read_link(text).or_else(|error| read_link(link).or(Err(error)));
    }
    let text = tokens::plain(text);
    // Separators alone would pass for the start with no moves.
    if !text.contains(char::is_alphanumeric) {
        return Err(PasteError::Empty);
    }
    if let Some((position, form, rest)) = start::read(&text, shown.rules())? {
        return moves::read(rest, position, Some(form));
    }
    // Fourteen bare numbers can also be fourteen moves.
    match (start::bare_numbers(&text, shown.rules()), moves::read(&text, shown, None)) {
        (Some(Ok(position)), as_moves) => {
            let mut readings = moves::read("", position, Some(Form::FourteenNumbers))?;
            readings.likely.extend(as_moves.into_iter().flat_map(|it| it.likely));
            Ok(readings)
        }
        (Some(Err(error)), Err(_)) => Err(error),
        (_, as_moves) => as_moves,
    }
}

fn is_link(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    ["://", "%3f", "check=", "position="].iter().any(|mark| word.contains(mark))
}

fn read_link(text: &str) -> Result<Readings, PasteError> {
    let cursor = read_tree(text.trim())?.ok_or(PasteError::ForeignLink)?;
    let start = cursor.tree.start();
    let game = Game::from_moves(start, &cursor.path).unwrap_or(Game::new(start));
    let reading = Reading { start: Some(Form::Link), moves: None, game, cursor: Some(cursor) };
    Ok(Readings { likely: vec![reading], unlikely: Vec::new() })
}

/// A game as text that [`read`] gives back: its start, and its moves with a hyphen for an extra
/// one.
pub fn write(game: &Game) -> String {
    let mut text = game.start().with_rules_named();
    let mut goes_on = false;
    for sowing in game.sowings() {
        text += &format!("{}{}", if goes_on { '-' } else { ' ' }, sowing.pit);
        goes_on = sowing.gives_extra_move();
    }
    text
}
