//! All that a page can ask. [`Query`] and [`Answer`] are released types that cannot grow, so these
//! hold them, in the same JSON, and what has come since.

use kalaha_rules::{Computer, Level, Position};
use serde::{Deserialize, Serialize};

use crate::{Analysis, Answer, Query, Reply};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Request {
    /// The move that `level` plays from a set position. Mester ignores the seed.
    Move { position: Position, level: Level, seed: u64 },
    /// The move of an ordinary game, which varies with the seed.
    Vary { position: Position, computer: Computer, seed: u64 },
    /// Mester's move and the value of every pit, all within one budget.
    Analyse { position: Position },
    /// The same, with [`ROUND_BUDGET`](crate::ROUND_BUDGET) more on top of the earlier rounds. A
    /// worker that has had none of those starts afresh.
    Deepen { position: Position, round: u16 },
}

impl Request {
    pub const fn position(self) -> Position {
        match self {
            Self::Move { position, .. }
            | Self::Vary { position, .. }
            | Self::Deepen { position, .. }
            | Self::Analyse { position } => position,
        }
    }

    pub(crate) fn fits(self, reply: &Reply) -> bool {
        let wants_analysis = matches!(self, Self::Analyse { .. } | Self::Deepen { .. });
        match reply {
            Reply::Analysis(analysis) => wants_analysis && analysis.fits(self.position()),
            Reply::Move(choice) => !wants_analysis && self.position().play(choice.pit).is_ok(),
        }
    }
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        match query {
            Query::Move { position, level, seed } => Self::Move { position, level, seed },
            Query::Analyse { position } => Self::Analyse { position },
        }
    }
}

/// A response echoes its request, so that the page can tell whether it is still wanted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Response {
    #[serde(rename = "query")]
    pub request: Request,
    pub reply: Reply,
}

impl Response {
    /// Whether the reply is of the kind that was asked for, and its moves are legal.
    pub fn makes_sense(&self) -> bool {
        self.request.fits(&self.reply)
    }

    /// The analysis, if that is what it holds, and the position that it is of.
    pub fn into_analysis(self) -> Option<(Position, Analysis)> {
        match self.reply {
            Reply::Analysis(analysis) => Some((self.request.position(), analysis)),
            Reply::Move(_) => None,
        }
    }
}

impl From<Answer> for Response {
    fn from(Answer { query, reply }: Answer) -> Self {
        Self { request: query.into(), reply }
    }
}
