//! Which page opens a link, and what is said of a link that cannot be read.
//!
//! The messages may quote what was read, so they must never become markup.

use kalaha_play::link::{Link, LinkError};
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

pub(crate) fn position_cause(lang: Lang, error: &NotationError) -> String {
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
