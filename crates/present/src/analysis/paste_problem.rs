//! What is said of a pasted text that cannot be read.
//!
//! The messages quote the text, so they must never become markup.

use kalaha_play::link::paste::{Fault, MAX_PASTE_BYTES, PasteError};
use kalaha_text::{Lang, fill};

use crate::link::{link_problem, position_cause};

pub fn paste_problem(lang: Lang, error: &PasteError) -> String {
    let text = lang.text().paste;
    match error {
        PasteError::Empty => text.empty().into(),
        PasteError::TooLong => text.too_long(MAX_PASTE_BYTES),
        PasteError::ForeignLink => text.foreign_link().into(),
        PasteError::Unknown(word) => text.unknown(word),
        PasteError::Count(found) => text.count(found),
        PasteError::Link(error) => link_problem(lang, error),
        PasteError::Position(error) => text.bad_position(position_cause(lang, error)),
        PasteError::Move(bad) => {
            let cause = match bad.fault {
                Fault::NoPit => text.no_pit().into(),
                Fault::EmptyPit(pit) => text.empty_pit(pit),
                Fault::OutOfTurn(side) => {
                    side.pick([text.norths_turn(), text.souths_turn()]).into()
                }
                Fault::NoExtraMove => text.no_extra_move().into(),
                Fault::FalseMark => text.false_mark().into(),
                Fault::GameOver => text.game_over().into(),
            };
            fill!(text.bad_move(cause, number = bad.number, text = &bad.text))
        }
    }
}
