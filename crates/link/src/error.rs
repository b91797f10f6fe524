//! Why a link does not open, in the reader's language.

use kalaha_rules::{
    MAX_STONES, NotationError, PositionError, ReplayError, RulesError, Side, UnknownLevel,
};
use kalaha_text::Lang;

/// Every cause. [`LinkError`], as a released type, has no room for more.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLink {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("the link is from a later version")]
    Newer,
    #[error("the game with a friend has not ended, so it is not analysed")]
    UnderWay,
}

impl BadLink {
    /// As [`LinkError::message`].
    pub fn message(&self, lang: Lang) -> String {
        let text = lang.text().links;
        match self {
            Self::Link(error) => error.message(lang),
            Self::UnderWay => text.under_way().into(),
            Self::Newer => text.newer().into(),
            Self::Rules(error) => text.bad_rules(match error {
                RulesError::Unknown(found) => text.rules_unknown(found),
                RulesError::Contradiction(one, other) => text.rules_contradict(one, other),
                _ => text.rules_empty().into(),
            }),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is cut off")]
    CutOff,
    #[error("the link does not match its checksum")]
    Altered,
    #[error("the link is longer than any link may be")]
    Overlong,
    #[error("the link is whole, but not in a form that this version writes")]
    UnknownForm,
    #[error(transparent)]
    Position(#[from] NotationError),
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    #[error(transparent)]
    Moves(#[from] ReplayError),
    #[error("the game is over in the position to play from")]
    Finished,
    #[error("the solution does not reach the puzzle's goal")]
    NotAPuzzle,
}

impl LinkError {
    /// Plain text that names the cause. It may quote the link, so it must never become markup.
    pub fn message(&self, lang: Lang) -> String {
        let text = lang.text().links;
        match self {
            Self::CutOff => text.cut_off().into(),
            Self::Altered => text.altered().into(),
            Self::Overlong => text.overlong().into(),
            Self::UnknownForm => text.unknown_form().into(),
            Self::Position(error) => text.bad_position(position_cause(lang, error)),
            Self::Level(UnknownLevel(found)) => text.bad_level(found),
            Self::Moves(
                ReplayError::NotAPit { number, .. } | ReplayError::Illegal { number, .. },
            ) => text.bad_move(number),
            Self::Finished => text.finished().into(),
            Self::NotAPuzzle => text.not_a_puzzle().into(),
        }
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
        NotationError::BadCount(found) => text.position_bad_count(found, MAX_STONES),
        NotationError::MissingTurn => text.position_missing_turn().into(),
        NotationError::BadTurn(found) => text.position_bad_turn(found),
        NotationError::Position(PositionError::TooManyStones(found)) => {
            text.position_too_many(found, MAX_STONES)
        }
        NotationError::Position(PositionError::NotSwept) => text.position_not_swept().into(),
    }
}
