//! One game between two seats, as it is saved.

use kalaha_rules::{Game, Pit, Position, Seat, Seats, Setup, Side};
use serde::{Deserialize, Serialize};

use crate::{GameId, Handicap, Timestamp};

/// A board that keeps one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SaveSlot {
    /// The game against the computer, which counts in the statistics.
    Ordinary,
    TwoPlayers,
}

impl SaveSlot {
    pub const ALL: [Self; 2] = [Self::Ordinary, Self::TwoPlayers];

    /// Whether `saved` is a game that this board could have started.
    pub(crate) fn fits(self, saved: &SavedGame) -> bool {
        let seats = saved.seats;
        let has_right_seats = match self {
            Self::Ordinary => {
                seats.computer().is_some() && seats.lone_human().is_some_and(|it| seats.is_here(it))
            }
            Self::TwoPlayers => seats == Seats::TWO_PEOPLE,
        };
        has_right_seats && saved.setup().is_some()
    }
}

/// An unfinished game that is on neither board. It waits in *Your games*.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaitingGame {
    pub saved: SavedGame,
    /// The board that takes it when it is resumed. A game from a set position has none.
    pub slot: Option<SaveSlot>,
    pub at: Timestamp,
}

impl WaitingGame {
    pub(crate) fn is_valid(&self) -> bool {
        let seats = self.saved.seats;
        match self.slot {
            Some(slot) => slot.fits(&self.saved),
            None => seats.computer().is_some_and(|computer| seats == Seats::against(computer)),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    pub seats: Seats,
    pub game: Game,
    /// Whether a tip has been shown, or *Undo* used.
    pub helped: bool,
    /// The moves that were taken back, and can be played again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) undone: Vec<Pit>,
    /// The last move is made, but no board has shown the end, so it does not count yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) ends_unseen: bool,
}

impl SavedGame {
    pub const fn new(id: GameId, seats: Seats, start: Position) -> Self {
        let game = Game::new(start);
        Self { id, seats, game, helped: false, undone: Vec::new(), ends_unseen: false }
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

    pub fn can_redo(&self) -> bool {
        let is_legal = |pit: &Pit| self.game.position().play(*pit).is_ok();
        self.is_persons_turn() && self.undone.first().is_some_and(is_legal)
    }

    /// Whether a new game would throw away a person's moves, also those that wait for *Redo*.
    pub fn is_under_way(&self) -> bool {
        let goes_on = self.ends_unseen || !self.game.position().is_over();
        self.person_has_moved() && goes_on || self.can_redo()
    }

    /// Whether a lone person's store holds more than half.
    pub fn is_as_good_as_won(&self) -> bool {
        self.game.position().sure_winner().is_some_and(|side| Some(side) == self.seats.lone_human())
    }

    /// Whether a person has begun a game against the computer, and it can still be lost.
    pub fn can_give_up(&self) -> bool {
        let is_open = !self.game.has_ended() && !self.is_as_good_as_won();
        self.person_has_moved() && self.seats.computer().is_some() && is_open
    }

    /// The game as it is kept if the person gives up now.
    pub fn given_up(&self) -> Game {
        self.game.clone().given_up_by(self.seats.lone_human())
    }

    /// `None` for a game from a position that no game starts in.
    pub fn setup(&self) -> Option<Setup> {
        self.handicapped().map_or(self.game.start(), |(_, even)| even).setup()
    }

    pub fn handicap(&self) -> Option<Handicap> {
        self.handicapped().map(|(handicap, _)| handicap)
    }

    fn handicapped(&self) -> Option<(Handicap, Position)> {
        Handicap::of(self.game.start()).filter(|_| self.seats == Seats::TWO_PEOPLE)
    }

    /// The side that starts the next game. A game that is left before a person has moved does not
    /// use up a turn to start.
    pub fn next_starter(&self) -> Side {
        let starter = self.game.start().turn().unwrap_or(Side::USUAL);
        if self.person_has_moved() { starter.opponent() } else { starter }
    }

    /// Plays `pit`, and tells whether it was legal. Repeating a move that was taken back keeps the
    /// later moves for *Redo*.
    pub(crate) fn play(&mut self, pit: Pit) -> bool {
        let Ok(sowing) = self.game.play(pit) else { return false };
        let forgotten = if self.undone.first() == Some(&pit) { 1 } else { self.undone.len() };
        self.undone.drain(..forgotten);
        self.ends_unseen = sowing.after.is_over();
        true
    }

    /// Takes back a person's last sowing, and all that the computer played after it.
    pub(crate) fn undo(&mut self) {
        let Some(plies) = self.undo_point() else { return };
        self.undone = self.game.moves().skip(plies).chain(self.undone.drain(..)).collect();
        self.game.truncate(plies);
        (self.helped, self.ends_unseen) = (true, false);
    }

    /// Plays again what one [`Self::undo`] took back.
    pub(crate) fn redo(&mut self) {
        let mut goes_on = self.can_redo();
        while let Some(pit) = self.undone.first().filter(|_| goes_on) {
            goes_on = self.play(*pit) && !self.is_persons_turn();
        }
    }

    /// Whether this is `earlier`, with no or more moves added.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.id == earlier.id && self.game.continues(&earlier.game)
    }

    /// Whether this has every move that `other` has, played or taken back.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.id == other.id && self.line().continues(&other.line())
    }

    /// The game with the moves that were taken back played again.
    pub(crate) fn line(&self) -> Game {
        let mut line = self.game.clone();
        let _ = self.undone.iter().try_for_each(|pit| line.play(*pit).map(drop));
        line
    }
}
