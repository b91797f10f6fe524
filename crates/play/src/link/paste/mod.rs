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

mod chat;
mod error;
mod figures;
mod forms;
mod labels;
mod line;
mod links;
mod lists;
mod move_numbers;
mod moves;
mod plain;
mod reading;
mod remarks;
mod start;
mod words;

use kalaha_rules::{Game, Position};

pub use chat::{Chat, MAX_CHAT_BYTES};
pub use error::{BadMove, Change, Fault, PasteError};
pub use reading::{Form, MAX_PASTE_BYTES, Reading, Readings};

use super::tree::read_tree;

/// Reads `text`, in which moves alone go on from `shown`. A position gets its rules unless it names
/// some.
pub fn read(text: &str, shown: Position) -> Result<Readings, PasteError> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(PasteError::TooLong);
    }
    let text = plain::visible(text);
    if links::has_link(&text) {
        return read_links(&text);
    }
    let text = plain::punctuation(&text);
    // Separators alone would pass for the start with no moves.
    if !text.contains(char::is_alphanumeric) {
        return Err(PasteError::Empty);
    }
    if let Some((position, form, rest)) = start::read(&text, shown.rules())? {
        return moves::read(rest, position, Some(form));
    }
    // Fourteen bare numbers can also be fourteen moves.
    match (start::possible(&text, shown.rules()), moves::read(&text, shown, None)) {
        (Some(Ok(position)), as_moves) => {
            let mut readings = moves::read("", position, Some(Form::FourteenNumbers))?;
            readings.likely.extend(as_moves.into_iter().flat_map(|it| it.likely));
            Ok(readings)
        }
        (Some(Err(error)), Err(_)) => Err(error),
        (_, as_moves) => as_moves,
    }
}

/// Each different link that opens is a reading.
fn read_links(text: &str) -> Result<Readings, PasteError> {
    let (mut likely, mut problem) = (Vec::new(), PasteError::ForeignLink);
    for link in links::read_each(text, read_tree) {
        match link {
            Ok(cursor) => {
                let (start, form) = (cursor.tree.start(), Some(Form::Link));
                let game = Game::from_moves(start, &cursor.path).unwrap_or(Game::new(start));
                let reading = Reading { start: form, moves: None, game, cursor: Some(cursor) };
                if !likely.contains(&reading) {
                    likely.push(reading);
                }
            }
            Err(error) => problem = error.into(),
        }
    }
    if likely.is_empty() { Err(problem) } else { Ok(Readings { likely, unlikely: Vec::new() }) }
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
