//! Games in which South is always a person. One in which it is not is seen flipped.

use kalaha_rules::{Game, Level, Position, Seats, Side, Stones};
use serde::{Deserialize, Serialize};

use crate::{FinishedGame, GameId, SavedGame, Timestamp};

#[deprecated = "use `kalaha_rules::Seats`"]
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

    pub const fn people(self) -> &'static [Side] {
        if self.level().is_some() { &[Side::South] } else { &Side::ALL }
    }

    pub const fn computers(self) -> &'static [Side] {
        if self.level().is_some() { &[Side::North] } else { &[] }
    }

    pub(super) fn seats(self) -> Seats {
        self.level().map_or(Seats::TWO_PEOPLE, Seats::against)
    }

    fn with_game(seats: Seats, game: Game) -> (Self, Game) {
        let game = if seats.of(Side::South).is_human() { game } else { game.flipped() };
        (seats.level().map_or(Self::Person, Self::Computer), game)
    }
}

#[deprecated = "use `SavedGame`"]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: GameId,
    pub opponent: Opponent,
    pub game: Game,
    pub helped: bool,
}

impl Session {
    pub const fn new(id: GameId, opponent: Opponent, start: Position) -> Self {
        Self { id, opponent, game: Game::new(start), helped: false }
    }

    pub(super) fn of(SavedGame { id, seats, game, helped, .. }: SavedGame) -> Self {
        let (opponent, game) = Opponent::with_game(seats, game);
        Self { id, opponent, game, helped }
    }

    fn saved(&self) -> SavedGame {
        let new = SavedGame::new(self.id, self.opponent.seats(), self.game.start());
        SavedGame { game: self.game.clone(), ..new }
    }

    pub fn is_persons_turn(&self) -> bool {
        self.saved().is_persons_turn()
    }

    pub fn undo_point(&self) -> Option<usize> {
        self.saved().undo_point()
    }

    pub fn person_has_moved(&self) -> bool {
        self.saved().person_has_moved()
    }

    pub fn is_under_way(&self) -> bool {
        self.saved().is_under_way()
    }

    pub fn stones(&self) -> Option<Stones> {
        self.saved().stones()
    }

    pub fn next_starter(&self) -> Side {
        self.saved().next_starter()
    }
}

#[deprecated = "use `FinishedGame`"]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentGame {
    pub opponent: Opponent,
    pub game: Game,
    pub at: Timestamp,
}

impl RecentGame {
    pub(super) fn of(FinishedGame { seats, game, at, .. }: FinishedGame) -> Self {
        let (opponent, game) = Opponent::with_game(seats, game);
        Self { opponent, game, at }
    }
}
