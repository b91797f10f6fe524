use kalaha_rules::{NotationError, ReplayError, RulesError, UnknownLevel};

/// Why a link does not open.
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
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("the link is from a later version")]
    Newer,
    #[error("the game with a friend has not ended, so it is not analysed")]
    UnderWay,
}
