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
mod foreign;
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
mod variations;
mod words;
mod writing;

use kalaha_rules::{Bowl, Game, HouseRule, Position};

pub use chat::{Chat, MAX_CHAT_BYTES};
pub use error::{BadMove, Change, Fault, PasteError};
pub use reading::{Form, MAX_PASTE_BYTES, Reading, Readings};
pub use writing::{write, write_tree};

use super::tree::read_tree;
use start::Start;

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
    match start::read(&text, shown.rules()) {
        Ok(Some(start)) => read_from(&start).map_err(|it| with_late_end(it, &text, start.position)),
        Ok(None) => read_bare(&text, shown),
        // A list in brackets can also be moves that are counted from 0.
        Err(error @ PasteError::Count(count)) => match moves::read(&text, shown, None) {
            Err(PasteError::Move(bad)) if count.abs_diff(Bowl::COUNT) > 2 => {
                Err(PasteError::Move(bad))
            }
            Err(_) => Err(error),
            readings => readings,
        },
        Err(error) => Err(error),
    }
}

/// Fourteen bare numbers can also be fourteen moves.
fn read_bare(text: &str, shown: Position) -> Result<Readings, PasteError> {
    match (start::possible(text, shown.rules()), moves::read(text, shown, None)) {
        (Some(Ok(start)), as_moves) => {
            let mut readings = read_from(&start)?;
            let offered = |(change, reading)| (change == Change::Form).then_some(reading);
            let (likely, unlikely) = match as_moves {
                Ok(Readings { likely, unlikely }) => (likely, unlikely),
                Err(PasteError::Move(bad)) => {
                    (Vec::new(), bad.remedies.into_iter().filter_map(offered).collect())
                }
                Err(_) => Default::default(),
            };
            readings.unlikely.extend(unlikely);
            for reading in likely {
                let is_rare = reading.moves.is_some_and(|form| forms::RARE.contains(&form));
                (if is_rare { &mut readings.unlikely } else { &mut readings.likely }).push(reading);
            }
            Ok(readings)
        }
        (Some(Err(error)), Err(_)) => Err(error),
        (_, as_moves) => as_moves,
    }
}

/// Fourteen numbers are always a position in OpenSpiel's order too, so that is mostly only offered.
fn read_from(start: &Start) -> Result<Readings, PasteError> {
    let read = moves::read(start.rest, start.position, Some(start.form));
    let other = start.store_first.filter(|it| *it != start.position).and_then(|position| {
        Some((position, moves::read(start.rest, position, Some(Form::OpenSpiel)).ok()?))
    });
    let Some((position, other)) = other else { return read };
    match (read, foreign::looks_meant(position)) {
        (Ok(mut readings), is_likely) => {
            (if is_likely { &mut readings.likely } else { &mut readings.unlikely })
                .extend(other.likely);
            Ok(readings)
        }
        (Err(_), true) => Ok(other),
        (Err(error), false) => Err(error.offering(Change::Form, other.likely)),
    }
}

/// A written position with an empty side is over at once, unless it is read with a late end.
fn with_late_end(error: PasteError, text: &str, position: Position) -> PasteError {
    let rules = position.rules().with(HouseRule::LateEnd);
    let start = start::read(text, rules).ok().flatten().filter(|_| position.is_over());
    let readings = start.and_then(|start| read_from(&start).ok());
    error.offering(Change::Rules(rules), readings.map(|it| it.likely).unwrap_or_default())
}

/// Each different link that opens is a reading.
fn read_links(text: &str) -> Result<Readings, PasteError> {
    let (mut likely, mut problem) = (Vec::new(), PasteError::ForeignLink);
    for link in links::read_each(text, read_tree) {
        match link {
            Ok(cursor) => {
                let (start, form) = (cursor.tree.start(), Some(Form::Link));
                let game = Game::from_moves(start, &cursor.path).unwrap_or(Game::new(start));
                let reading = Reading {
                    start: form,
                    moves: None,
                    game,
                    cursor: Some(cursor),
                    left_out: None,
                };
                if !likely.contains(&reading) {
                    likely.push(reading);
                }
            }
            Err(error) => problem = error.into(),
        }
    }
    if likely.is_empty() { Err(problem) } else { Ok(Readings { likely, unlikely: Vec::new() }) }
}
