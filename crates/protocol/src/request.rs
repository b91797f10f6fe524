//! What a page can ask the engine, and the response.

use kalaha_rules::{Computer, Position};
use serde::{Deserialize, Serialize};

use crate::{Analysis, Reply};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// The move that `computer` plays. If it `varies`, the seed also picks among moves that are
    /// about equally good, so that games differ. Otherwise it plays as `kalaha move` does.
    Move { position: Position, computer: Computer, seed: u64, varies: bool },
    /// Master's move and the value of every pit, all within one budget.
    Analyse { position: Position },
    /// A deeper analysis, with [`ROUND_BUDGET`](crate::ROUND_BUDGET) more positions on top of the
    /// earlier rounds. A worker that has had no earlier round starts afresh.
    Deepen { position: Position, round: u16 },
}

impl Request {
    pub const fn position(self) -> Position {
        match self {
            Self::Move { position, .. }
            | Self::Deepen { position, .. }
            | Self::Analyse { position } => position,
        }
    }
}

/// A response echoes its request, so that the page can tell whether it is still wanted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Response {
    pub request: Request,
    pub reply: Reply,
}

impl Response {
    /// Whether the reply is of the kind that was asked for, and its moves are legal.
    pub fn makes_sense(&self) -> bool {
        let position = self.request.position();
        let wants_move = matches!(self.request, Request::Move { .. });
        match &self.reply {
            Reply::Move(choice) => wants_move && position.play(choice.pit).is_ok(),
            Reply::Analysis(analysis) => !wants_move && analysis.fits(position),
        }
    }

    /// The analysis, if the reply is one, with its position.
    pub fn into_analysis(self) -> Option<(Position, Analysis)> {
        match self.reply {
            Reply::Analysis(analysis) => Some((self.request.position(), analysis)),
            Reply::Move(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POSITION: &str = r#""position":"0,0,0,0,0,2/0/1,1,0,0,0,0/0 s""#;

    fn makes_sense(request: &str, reply: &str) -> bool {
        let json = format!(r#"{{"request":{request},"reply":{reply}}}"#);
        serde_json::from_str::<Response>(&json).unwrap().makes_sense()
    }

    fn choice(pit: u8) -> String {
        format!(r#"{{"move":{{"pit":{pit},"positions":1,"margin":0,"exact":false}}}}"#)
    }

    #[test]
    fn a_move_must_be_legal() {
        let request =
            format!(r#"{{"move":{{{POSITION},"computer":"let","seed":1,"varies":true}}}}"#);
        assert!(makes_sense(&request, &choice(6)));
        assert!(!makes_sense(&request, &choice(1)));
    }

    #[test]
    fn an_analysis_must_hold_legal_lines() {
        let request = format!(r#"{{"analyse":{{{POSITION}}}}}"#);
        let analysis = |line: &str| {
            let value = format!(r#"{{"pit":6,"margin":-2,"exact":true,"line":{line}}}"#);
            format!(r#"{{"analysis":{{"best":6,"values":[{value}],"positions":1}}}}"#)
        };
        assert!(makes_sense(&request, &analysis("[6]")));
        assert!(!makes_sense(&request, &analysis("[6,1]")));
        assert!(!makes_sense(&request, &choice(6)));
    }
}
