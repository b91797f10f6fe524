//! Positions and moves as text: `4,4,4,4,4,4/0/4,4,4,4,4,4/0 s` and `361`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Bowl, MAX_STONES, Pit, Position, PositionError, Rules, Side, excerpt::excerpt};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("the position is empty")]
    Empty,
    #[error("a position has 4 parts between slashes (pits/store/pits/store), and this has {0}")]
    PartCount(usize),
    #[error("{side:?} has {found} pits, and needs 6")]
    PitCount { side: Side, found: usize },
    #[error("\"{0}\" is not a number of stones from 0 to {MAX_STONES}")]
    BadCount(String),
    #[error("the side to move is missing: end with s, n or -")]
    MissingTurn,
    #[error("\"{0}\" is not a side to move: use s, n or -")]
    BadTurn(String),
    #[error(transparent)]
    Position(#[from] PositionError),
}

/// A string of moves, one digit each.
pub fn format_moves(moves: impl IntoIterator<Item = Pit>) -> String {
    moves.into_iter().map(|pit| char::from(b'0' + pit.number())).collect()
}

fn parse_count(text: &str) -> Result<u8, NotationError> {
    let digits = text.trim();
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
    match digits.parse() {
        Ok(count) if is_plain && count <= MAX_STONES => Ok(count),
        _ => Err(NotationError::BadCount(excerpt(text))),
    }
}

fn parse_turn(text: &str) -> Result<Option<Side>, NotationError> {
    match text.trim() {
        "s" | "S" => Ok(Some(Side::South)),
        "n" | "N" => Ok(Some(Side::North)),
        "-" => Ok(None),
        "" => Err(NotationError::MissingTurn),
        other => Err(NotationError::BadTurn(excerpt(other))),
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(Rules::STANDARD, text)
    }
}

impl Position {
    /// Reads the notation, which names no rules. Stray spaces and either letter case are accepted.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, NotationError> {
        if text.trim().is_empty() {
            return Err(NotationError::Empty);
        }
        let parts: Vec<&str> = text.split('/').map(str::trim).collect();
        let [south_pits, south_store, north_pits, tail] = parts[..] else {
            return Err(NotationError::PartCount(parts.len()));
        };
        let (north_store, turn) = tail.split_once(char::is_whitespace).unwrap_or_else(|| {
            tail.split_at(tail.trim_end_matches(['s', 'S', 'n', 'N', '-']).len())
        });

        let mut bowls = [0; Bowl::COUNT];
        for (side, pits, store) in
            [(Side::South, south_pits, south_store), (Side::North, north_pits, north_store)]
        {
            let found = pits.split(',').count();
            if found != Pit::COUNT {
                return Err(NotationError::PitCount { side, found });
            }
            for (pit, count) in Pit::ALL.into_iter().zip(pits.split(',')) {
                bowls[Bowl::Pit(side, pit).index()] = parse_count(count)?;
            }
            bowls[Bowl::Store(side).index()] = parse_count(store)?;
        }
        Ok(Self::new(rules, bowls, parse_turn(turn)?)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, end) in [(Side::South, '/'), (Side::North, ' ')] {
            let [p1, p2, p3, p4, p5, p6] = self.pits(side);
            write!(f, "{p1},{p2},{p3},{p4},{p5},{p6}/{}{end}", self.store(side))?;
        }
        write!(f, "{}", self.turn().map_or('-', Side::letter))
    }
}

impl Position {
    /// The notation, followed by any house rules. Stored keys are hashes of this text, so it must
    /// never change.
    pub fn with_rules_named(&self) -> String {
        match self.rules().is_standard() {
            true => self.to_string(),
            false => format!("{self} {}", self.rules()),
        }
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.with_rules_named())
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let named = text.rsplit_once(' ').and_then(|(rest, it)| Some((it.parse().ok()?, rest)));
        let (rules, notation) = named.unwrap_or((Rules::STANDARD, &text));
        Self::parse(rules, notation).map_err(de::Error::custom)
    }
}
