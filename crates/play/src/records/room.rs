//! What a player keeps of a live game, beside its moves. `kalaha-live` has the rules for changing it.

use serde::{Deserialize, Serialize};

use crate::{PublicKey, RunningScore, Secret, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Everyone with the invitation has it, and can read the game.
    pub secret: Secret,
    /// Only this player has it, and signs with it.
    pub seat_secret: Secret,
    pub terms: Terms,
    pub own: Wishes,
    pub friends: Wishes,
    /// The number of the latest message from this seat. Numbers only rise.
    pub serial: u64,
    /// The number of the latest statement that was taken from the friend.
    pub heard: u64,
    /// When the player last offered a spoken code.
    pub code_at: Option<Timestamp>,
}

/// What the two players agree on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Who has South's seat, and who has North's.
    pub seats: [Option<PublicKey>; 2],
    /// How many requests for a seat have been answered.
    pub seatings: u32,
    /// How many times a move has been taken back.
    pub take_backs: u32,
    /// Of the games before this one.
    pub score: RunningScore,
}

/// What one player asks of the other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wishes {
    /// How many times the player has asked to take a move back.
    pub asks: u32,
    /// How many moves would be left after the latest of those.
    pub back_to: usize,
    /// How many of the other player's such questions have been answered.
    pub answers: u32,
    pub rematch: bool,
}

impl Wishes {
    /// Those of a newcomer who sits down across from `other`. No question is open between them.
    pub const fn facing(other: Self) -> Self {
        Self { asks: other.answers, back_to: 0, answers: other.asks, rematch: false }
    }
}

impl Room {
    /// Whether the player has asked to take a move back, and has had no answer.
    pub const fn is_asking(&self) -> bool {
        self.own.asks > self.friends.answers
    }

    pub const fn is_asked(&self) -> bool {
        self.friends.asks > self.own.answers
    }

    pub fn has_free_seat(&self) -> bool {
        self.terms.seats.contains(&None)
    }
}

/// The only things that players can say to each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Greeting {
    Hello,
    GoodLuck,
    GoodMove,
    OhNo,
    Thinking,
    Thanks,
}

impl Greeting {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::GoodMove, Self::OhNo, Self::Thinking, Self::Thanks];
}
