//! One game between two seats, as it is saved.

use kalaha_rules::{Game, Level, Position, Seat, Seats, Side, Stones};
use serde::{Deserialize, Serialize};

use crate::GameId;

/// What the next ordinary game starts from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewGameDefaults {
    pub level: Level,
    pub stones: Stones,
    pub next_starter: Side,
}

impl Default for NewGameDefaults {
    fn default() -> Self {
        Self { level: Level::default(), stones: Stones::default(), next_starter: Side::USUAL }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedGame {
    pub id: GameId,
    pub seats: Seats,
    pub game: Game,
    /// Whether Tip or Fortryd has been used.
    pub helped: bool,
}

impl SavedGame {
    pub const fn new(id: GameId, seats: Seats, start: Position) -> Self {
        Self { id, seats, game: Game::new(start), helped: false }
    }

    pub fn is_persons_turn(&self) -> bool {
        self.seats.to_move(&self.game.position()) == Some(Seat::Person)
    }

    /// How many sowings came before the last one that a person made.
    pub fn undo_point(&self) -> Option<usize> {
        self.game.sowings().iter().rposition(|sowing| self.seats.is_here(sowing.side))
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
        let starter = self.game.start().turn().unwrap_or(Side::USUAL);
        if self.person_has_moved() { starter.opponent() } else { starter }
    }

    /// `None` unless this is an ordinary game: a person here against the computer, from the start.
    pub(crate) fn defaults(&self) -> Option<NewGameDefaults> {
        self.seats.lone_human().filter(|side| self.seats.is_here(*side))?;
        let (level, stones) = (self.seats.level()?, self.stones()?);
        Some(NewGameDefaults { level, stones, next_starter: self.next_starter() })
    }
}
