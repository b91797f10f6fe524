//! The messages between the page and the engine's worker.
//!
//! The worker posts [`READY`] once it can search. After that the page posts one [`Request`] at a
//! time as a JSON string, and the worker posts a [`Response`] to each.

mod request;
mod supervisor;

use kalaha_rules::{Game, Level, MAX_STONES, Pit, Position};
pub use request::{Request, Response};
use serde::{Deserialize, Serialize};
pub use supervisor::{Attempt, Failure, Next, Supervisor};

/// The worker's first message.
pub const READY: &str = "ready";

/// Its first message instead, if the browser gets its sums wrong with SIMD. The page then starts
/// a worker with the name [`WITHOUT_SIMD`].
pub const MISCALCULATES: &str = "miscalculates";
pub const WITHOUT_SIMD: &str = "plain";

/// The most positions that Mester spends on a move or an analysis.
pub const BUDGET: u64 = 1_000_000;

/// Tænk længere spends so many in each round, and stops after so many rounds.
pub const ROUND_BUDGET: u64 = 2_000_000;
pub const ROUNDS: u16 = 250;
/// With more stones than this in the pits no proof would finish, so it only improves the estimates.
pub const MOST_STONES_TO_PROVE: u8 = 54;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Query {
    /// The move that `level` plays. Mester ignores the seed.
    Move { position: Position, level: Level, seed: u64 },
    /// Mester's move and the value of every pit, all within one budget.
    Analyse { position: Position },
}

/// An answer echoes its query, so that the page can tell whether it is still wanted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub query: Query,
    pub reply: Reply,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Move(Choice),
    Analysis(Analysis),
}

/// A level's move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub pit: Pit,
    /// The sowings that the search made.
    pub positions: u64,
    /// The mover's final total minus the opponent's: an estimate unless `exact`.
    pub margin: i8,
    pub exact: bool,
}

/// What Mester makes of every move in a position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The pit that Mester plays here. No other pit has a higher value unless both are exact.
    pub best: Pit,
    /// One for each legal move, from the left.
    pub values: Vec<PitValue>,
    pub positions: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PitValue {
    pub pit: Pit,
    /// The mover's final margin after this move: an estimate unless `exact`.
    pub margin: i8,
    pub exact: bool,
    /// The play that the search expects, starting with `pit`.
    pub line: Vec<Pit>,
}

impl Analysis {
    pub fn value(&self, pit: Pit) -> Option<&PitValue> {
        self.values.iter().find(|value| value.pit == pit)
    }

    fn fits(&self, position: Position) -> bool {
        let is_sound = |value: &PitValue| {
            value.margin.unsigned_abs() <= MAX_STONES
                && value.line.first() == Some(&value.pit)
                && Game::from_moves(position, &value.line).is_ok()
        };
        self.value(self.best).is_some()
            && self.values.iter().map(|value| value.pit).eq(position.legal_moves())
            && self.values.iter().all(is_sound)
    }
}

impl Answer {
    /// Whether the reply is of the kind that was asked for, and its moves are legal.
    pub fn makes_sense(&self) -> bool {
        Request::from(self.query).fits(&self.reply)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POSITION: &str = r#""position":"0,0,0,0,0,2/0/1,1,0,0,0,0/0 s""#;

    fn makes_sense(query: &str, reply: &str) -> bool {
        let json = format!(r#"{{"query":{query},"reply":{reply}}}"#);
        serde_json::from_str::<Answer>(&json).unwrap().makes_sense()
    }

    fn choice(pit: u8) -> String {
        format!(r#"{{"move":{{"pit":{pit},"positions":1,"margin":0,"exact":false}}}}"#)
    }

    #[test]
    fn a_move_must_be_legal() {
        let query = format!(r#"{{"move":{{{POSITION},"level":"let","seed":1}}}}"#);
        assert!(makes_sense(&query, &choice(6)));
        assert!(!makes_sense(&query, &choice(1)));
    }

    #[test]
    fn an_analysis_must_hold_legal_lines() {
        let query = format!(r#"{{"analyse":{{{POSITION}}}}}"#);
        let analysis = |line: &str| {
            let value = format!(r#"{{"pit":6,"margin":-2,"exact":true,"line":{line}}}"#);
            format!(r#"{{"analysis":{{"best":6,"values":[{value}],"positions":1}}}}"#)
        };
        assert!(makes_sense(&query, &analysis("[6]")));
        assert!(!makes_sense(&query, &analysis("[6,1]")));
        assert!(!makes_sense(&query, &choice(6)));
    }
}
