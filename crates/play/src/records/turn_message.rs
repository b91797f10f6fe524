//! What two distant friends send each other.

use kalaha_rules::{Game, Side};

use crate::{GameId, Handicap, Names};

/// What one player sends the other: the whole game, as the sender has it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TurnMessage {
    pub id: GameId,
    pub game: Game,
    pub names: Names,
    pub sender: Side,
}

impl TurnMessage {
    /// Whether a player could have sent it: the game has a real start, and the sender's turn is
    /// over.
    pub fn is_valid(&self) -> bool {
        let is_turn_over = self.game.position().turn() != Some(self.sender);
        Handicap::dealt(self.game.start()).is_some() && (is_turn_over || self.game.has_ended())
    }
}

/// How a message relates to the game that is kept here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// No such game is kept.
    New,
    /// It continues the game, and adds only what the friend did.
    Turn,
    /// It is the friend's latest, once more.
    Same,
    /// The game has gone on since.
    Old,
    Own,
    /// The friend gave up before hearing that the player had.
    BothGaveUp,
    /// It continues the game with something that was done for this side, in another browser.
    Elsewhere,
    /// It has other moves.
    Differs,
    /// One more person has answered the player's invitation, and gets a game of their own.
    AnotherGuest,
    /// It is from the game of someone else who answered the invitation that the player did.
    OthersGame,
}

impl Arrival {
    /// Whether the message has anything that is not stored already.
    pub const fn is_news(self) -> bool {
        !matches!(self, Self::Same | Self::Old | Self::Own | Self::BothGaveUp)
    }

    /// Whether the player must say what is to be kept.
    pub const fn needs_asking(self) -> bool {
        matches!(self, Self::Elsewhere | Self::Differs | Self::OthersGame)
    }
}
