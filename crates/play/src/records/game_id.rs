use std::{fmt, str::FromStr};

use kalaha_rules::{Game, fingerprint};
use serde::{Deserialize, Serialize};

/// Names a game for ever: its result is stored under it, and it seeds the computer.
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

    /// A key made from the moves of `game`, whoever played it. Keys are stored, so this never
    /// changes.
    pub(crate) fn of_game(game: &Game) -> Self {
        Self(fingerprint(&game.start().with_rules_named()).into()).of_line(game)
    }

    /// A key for one line of this game, where another line has the id itself. Keys are stored, so
    /// this never changes.
    pub(crate) fn of_line(self, game: &Game) -> Self {
        let mix = |key: u64, number: u8| (key ^ u64::from(number)).wrapping_mul(0x0100_0000_01b3);
        Self(game.moves().map(u8::from).fold(self.0, mix))
    }

    /// The key to try when this one is taken. It is far from the ids of this game's rematches.
    pub(crate) const fn next_key(self) -> Self {
        Self(self.0.wrapping_add(0x9e37_79b9_7f4a_7c15))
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
