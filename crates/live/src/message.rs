//! What is said in a room.

use kalaha_play::{FriendGame, GameId, Greeting, Name, Names, PublicKey, Room, Terms, Wishes};
use kalaha_rules::{Game, Side};
use serde::{Deserialize, Serialize};

/// A message whose sender has been proven.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Letter {
    pub from: PublicKey,
    /// It is higher than that of the sender's earlier letters.
    pub serial: u64,
    pub message: Message,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Statement(Box<Statement>),
    Request(Request),
    /// The sender has found no statement at the relay, and asks for one.
    Roll,
    /// The sender has left the page.
    Bye,
    Greeting(Greeting),
}

/// The whole game as one player has it. A later one makes all earlier ones needless.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub side: Side,
    pub id: GameId,
    pub game: Game,
    pub names: Names,
    pub terms: Terms,
    pub wishes: Wishes,
}

/// Asks for a seat that someone else has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub side: Side,
    pub name: Name,
    /// It holds only while the terms have this count, so it cannot be answered twice.
    pub seatings: u32,
}

impl Message {
    /// Whether `later` has nothing to add to this.
    pub(crate) fn covers(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Statement(own), Self::Statement(later)) => own.covers(later),
            _ => self == later,
        }
    }
}

impl Statement {
    /// The friend's own moves need not be told back to them, which halves the messages.
    pub(crate) fn covers(&self, later: &Self) -> bool {
        let added = later.game.sowings().get(self.game.plies()..).unwrap_or_default();
        let adds_no_deed = added.iter().all(|sowing| sowing.side != self.side)
            && later.game.continues(&self.game)
            && (later.game == self.game || !later.game.has_ended());
        let rest = |it: &Self| (it.id.invitation(), it.names, it.terms, it.wishes);
        adds_no_deed && rest(self) == rest(later)
    }

    pub(crate) fn of(kept: &FriendGame, room: &Room) -> Self {
        let FriendGame { side, id, names, .. } = *kept;
        Self { side, id, game: kept.game.clone(), names, terms: room.terms, wishes: room.own }
    }

    pub(crate) fn holder(&self, side: Side) -> Option<PublicKey> {
        side.pick(self.terms.seats)
    }

    /// Of two statements in one room, the later has the higher progress.
    pub(crate) fn progress(&self) -> impl Ord + use<> {
        let Terms { seatings, take_backs, score, .. } = self.terms;
        let games = score.wins.iter().fold(score.draws, |sum, wins| sum.saturating_add(*wins));
        (seatings, games, take_backs, self.game.plies(), self.game.has_ended())
    }
}
