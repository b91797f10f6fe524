//! One game between two seats, as it is saved.

use std::{fmt, str::FromStr};

use kalaha_rules::{Game, Level, Position, Side, Stones};
use serde::{Deserialize, Serialize};

/// Names a game for ever: its result is stored under it, and it seeds the lower levels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

impl GameId {
    pub const fn new(random: u64) -> Self {
        Self(random)
    }

    pub const fn seed(self) -> u64 {
        self.0
    }
}

/// Hexadecimal, since JavaScript's JSON would round a 64-bit number.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let id = u64::from_str_radix(text, 16).ok().map(Self);
        id.filter(|id| id.to_string() == text).ok_or("a game's id is 16 hexadecimal digits")
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// Who plays North. South is always a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer(Level),
    Person,
}

impl Opponent {
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Person => None,
        }
    }

    /// The sides that people play.
    pub const fn people(self) -> &'static [Side] {
        match self {
            Self::Computer(_) => &[Side::South],
            Self::Person => &Side::ALL,
        }
    }

    /// The sides that the computer plays.
    pub const fn computers(self) -> &'static [Side] {
        match self {
            Self::Computer(_) => &[Side::North],
            Self::Person => &[],
        }
    }
}

/// What the next ordinary game starts from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub level: Level,
    pub stones: Stones,
    pub next_starter: Side,
}

impl Default for Choices {
    fn default() -> Self {
        Self { level: Level::default(), stones: Stones::default(), next_starter: Side::South }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: GameId,
    pub opponent: Opponent,
    pub game: Game,
    /// Whether Tip or Fortryd has been used.
    pub helped: bool,
}

impl Session {
    pub const fn new(id: GameId, opponent: Opponent, start: Position) -> Self {
        Self { id, opponent, game: Game::new(start), helped: false }
    }

    pub fn is_persons_turn(&self) -> bool {
        self.game.position().turn().is_some_and(|side| self.opponent.people().contains(&side))
    }

    /// How many sowings came before the last one that a person made.
    pub fn undo_point(&self) -> Option<usize> {
        let people = self.opponent.people();
        self.game.sowings().iter().rposition(|sowing| people.contains(&sowing.side))
    }

    pub fn person_has_moved(&self) -> bool {
        self.undo_point().is_some()
    }

    /// Whether a new game would throw away someone's moves.
    pub fn is_under_way(&self) -> bool {
        self.person_has_moved() && !self.game.position().is_over()
    }

    /// `None` for a game from a set-up position.
    pub fn stones(&self) -> Option<Stones> {
        self.game.start().as_start()
    }

    /// A game left before a person's first move does not use up a turn to start.
    pub fn next_starter(&self) -> Side {
        let starter = self.game.start().turn().unwrap_or(Side::South);
        if self.person_has_moved() { starter.opponent() } else { starter }
    }

    pub(crate) fn choices(&self) -> Option<Choices> {
        let (level, stones) = (self.opponent.level()?, self.stones()?);
        Some(Choices { level, stones, next_starter: self.next_starter() })
    }
}
