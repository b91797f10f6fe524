//! The parts of the id of a game with a friend.
//!
//! From the top, it has 16 bits that tell the guests of one invitation apart, 40 random bits, and a
//! byte that counts rematches. A guest's bits are 0 until that guest answers.

use kalaha_rules::{Game, Side};

use crate::{GameId, Timestamp};

const ROUNDS: u64 = 1 << 8;
const INVITATIONS: u64 = 1 << 48;
const GUESTS: u64 = 1 << 16;

/// The side of the player who is invited.
pub const GUEST: Side = Side::USUAL.opponent();

impl GameId {
    pub(crate) const fn inviting(random: u64) -> Self {
        Self::new(random % INVITATIONS / ROUNDS * ROUNDS)
    }

    /// The id without its guest.
    pub const fn invitation(self) -> Self {
        Self::new(self.seed() % INVITATIONS)
    }

    /// Two guests are told apart by the millisecond at which each first answered.
    pub(crate) fn answered(self, at: Timestamp) -> Self {
        let guest = at % (GUESTS - 1) + 1;
        if self == self.invitation() { Self::new(self.seed() + guest * INVITATIONS) } else { self }
    }

    pub const fn rematch(self) -> Self {
        let invitation = self.invitation().seed();
        Self::new(self.seed() - invitation + (invitation + 1) % INVITATIONS)
    }

    pub(crate) const fn is_rematch(self) -> bool {
        !self.seed().is_multiple_of(ROUNDS)
    }

    /// What picks a mixed start.
    pub(crate) const fn start_seed(self) -> u64 {
        self.invitation().seed() / ROUNDS + self.seed() % ROUNDS
    }
}

/// Whether the game is still only an invitation, which anyone can answer.
pub fn is_unanswered(id: GameId, game: &Game) -> bool {
    let has_moved = game.sowings().iter().any(|sowing| sowing.side == GUEST);
    !id.is_rematch() && !has_moved && game.gave_up() != Some(GUEST)
}
