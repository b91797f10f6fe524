//! Which page opens a link, and what is said of a link or a pasted text that cannot be read.
//!
//! The messages may quote what was read, so they must never become markup.

use kalaha_play::link::{
    Link, LinkError,
    paste::{Fault, MAX_PASTE_BYTES, PasteError},
};
use kalaha_rules::{
    MAX_STONES, NotationError, PositionError, ReplayError, RulesError, Side, UnknownLevel,
};
use kalaha_text::{Lang, fill};

use crate::Page;

pub const fn page_of(link: &Link) -> Page {
    match link {
        Link::Game { .. } => Page::Review,
        Link::Position { .. } => Page::Game,
        Link::Puzzle(_) => Page::Puzzles,
    }
}

pub fn link_problem(lang: Lang, error: &LinkError) -> String {
    let text = lang.text().links;
    match error {
        LinkError::CutOff => text.cut_off().into(),
        LinkError::Altered => text.altered().into(),
        LinkError::Overlong => text.overlong().into(),
        LinkError::UnknownForm => text.unknown_form().into(),
        LinkError::Position(error) => text.bad_position(position_cause(lang, error)),
        LinkError::Level(UnknownLevel(found)) => text.bad_level(found),
        LinkError::Moves(
            ReplayError::NotAPit { number, .. } | ReplayError::Illegal { number, .. },
        ) => text.bad_move(number),
        LinkError::Finished => text.finished().into(),
        LinkError::NotAPuzzle => text.not_a_puzzle().into(),
        LinkError::UnderWay => text.under_way().into(),
        LinkError::Newer => text.newer().into(),
        LinkError::Rules(error) => text.bad_rules(match error {
            RulesError::Unknown(found) => text.rules_unknown(found),
            RulesError::Contradiction(one, other) => fill!(text.rules_contradict(one, other)),
            RulesError::Empty => text.rules_empty().into(),
        }),
    }
}

pub fn paste_problem(lang: Lang, error: &PasteError) -> String {
    let text = lang.text().paste;
    match error {
        PasteError::Empty => text.empty().into(),
        PasteError::TooLong => text.too_long(MAX_PASTE_BYTES),
        PasteError::ForeignLink => text.foreign_link().into(),
        PasteError::Count(found) => text.count(found),
        PasteError::Link(error) => link_problem(lang, error),
        PasteError::Position(error) => text.bad_position(position_cause(lang, error)),
        PasteError::Move(bad) if bad.fault == Fault::NoPit && bad.number == 1 => {
            text.unknown().into()
        }
        PasteError::Move(bad) => {
            let cause = match bad.fault {
                Fault::NoPit => text.no_pit().into(),
                Fault::EmptyPit(pit) => text.empty_pit(pit),
                Fault::OutOfTurn(side) => {
                    side.pick([text.norths_turn(), text.souths_turn()]).into()
                }
                Fault::GameOver => text.game_over().into(),
            };
            fill!(text.bad_move(cause, number = bad.number, text = &bad.text))
        }
    }
}

fn position_cause(lang: Lang, error: &NotationError) -> String {
    let text = lang.text().links;
    match error {
        NotationError::Empty => text.position_empty().into(),
        NotationError::PartCount(found) => text.position_parts(found),
        // A linked position is played from the usual side, which is nearest.
        NotationError::PitCount { side: Side::USUAL, found } => text.position_bottom_pits(*found),
        NotationError::PitCount { found, .. } => text.position_top_pits(*found),
        NotationError::BadCount(found) => fill!(text.position_bad_count(found, most = MAX_STONES)),
        NotationError::MissingTurn => text.position_missing_turn().into(),
        NotationError::BadTurn(found) => text.position_bad_turn(found),
        NotationError::Position(PositionError::TooManyStones(found)) => {
            fill!(text.position_too_many(found, most = MAX_STONES))
        }
        NotationError::Position(PositionError::NotSwept) => text.position_not_swept().into(),
    }
}
