//! A game with a distant friend, played by sending links.

use kalaha_rules::{Game, Pit, Seat, Seats, Setup, Side};
use serde::{Deserialize, Serialize};

use crate::{GameId, Name, Names, Timestamp, start_of};

/// An id's low byte counts rematches, and the link has room for 40 bits above that.
const ROUNDS: u64 = 1 << 8;
const IDS: u64 = 1 << 48;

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
        self.game.start().setup().is_some() && (is_turn_over || self.game.has_ended())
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
}

impl Arrival {
    /// Whether the message has anything that is not stored already.
    pub const fn is_news(self) -> bool {
        !matches!(self, Self::Same | Self::Old | Self::Own | Self::BothGaveUp)
    }

    /// Whether the player must say what is to be kept.
    pub const fn needs_asking(self) -> bool {
        matches!(self, Self::Elsewhere | Self::Differs)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    ToMove,
    ToSend,
    Waiting,
    Over,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FriendAction {
    Play(Pit),
    Undo,
    GiveUp,
    Rename(Name),
    /// This very message has been handed over.
    Sent(TurnMessage),
    /// The player has agreed to go on from this message, whatever is kept.
    Adopt(TurnMessage),
    /// The first link that was opened here was the player's own.
    ChangeSides,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendGame {
    pub id: GameId,
    pub game: Game,
    pub names: Names,
    /// The side of the player at this device.
    pub side: Side,
    /// How many of the moves have been in a link. `None` until a link has been sent or opened.
    shared: Option<usize>,
    /// Whether a link has told that a side gave up.
    is_end_shared: bool,
    /// Whether `side` is only a guess, made because a link came from the other side.
    pub is_side_assumed: bool,
    /// When it last changed.
    pub at: Timestamp,
}

impl FriendGame {
    /// The player has the usual side. `names` are theirs and the friend's.
    pub fn new(random: u64, setup: Setup, starts: bool, names: Names, at: Timestamp) -> Self {
        let starter = if starts { Side::USUAL } else { Side::USUAL.opponent() };
        let id = GameId::new(random % IDS / ROUNDS * ROUNDS);
        Self::begun(id, setup, starter, names, Side::USUAL, at)
    }

    fn begun(id: GameId, setup: Setup, starter: Side, names: Names, side: Side, at: u64) -> Self {
        let game = Game::new(start_of(setup, starter, id.seed() / ROUNDS + id.seed() % ROUNDS));
        Self {
            id,
            game,
            names,
            side,
            shared: None,
            is_end_shared: false,
            is_side_assumed: false,
            at,
        }
    }

    /// The game of a message's receiver, who is called `own_name` unless it says otherwise.
    pub fn received(message: &TurnMessage, own_name: Name, at: Timestamp) -> Self {
        let side = message.sender.opponent();
        Self {
            id: message.id,
            game: message.game.clone(),
            names: message.names.with(side, message.names.of(side).or(own_name)),
            side,
            shared: Some(message.game.plies()),
            is_end_shared: message.game.gave_up().is_some(),
            is_side_assumed: true,
            at,
        }
    }

    /// The next game, in which the other player starts. Both browsers derive the same id, so two
    /// players who ask at once get one rematch.
    pub fn rematch(&self, at: Timestamp) -> Self {
        let (start, id) = (self.game.start(), GameId::new(self.id.seed().wrapping_add(1) % IDS));
        let starter = start.turn().unwrap_or(Side::USUAL).opponent();
        Self::begun(id, start.setup().unwrap_or_default(), starter, self.names, self.side, at)
    }

    pub const fn is_rematch(&self) -> bool {
        !self.id.seed().is_multiple_of(ROUNDS)
    }

    pub const fn seats(&self) -> Seats {
        Seats::person_at(self.side, Seat::Distant)
    }

    pub fn stage(&self) -> Stage {
        let is_sent = self.shared == Some(self.game.plies()) && !self.is_giving_up();
        match self.game.has_ended() {
            false if self.game.position().turn() == Some(self.side) => Stage::ToMove,
            _ if !is_sent => Stage::ToSend,
            false => Stage::Waiting,
            true => Stage::Over,
        }
    }

    /// The link to send, or to send again.
    pub fn message(&self) -> Option<TurnMessage> {
        let Self { id, names, side: sender, .. } = *self;
        Some(TurnMessage { id, game: self.game.clone(), names, sender })
            .filter(TurnMessage::is_valid)
    }

    pub fn can_undo(&self) -> bool {
        self.game.plies() > self.shared_plies() || self.is_giving_up()
    }

    /// A game can be given up only once the friend has had a link to it.
    pub fn can_give_up(&self) -> bool {
        !self.game.has_ended() && self.shared.is_some()
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.game.start().setup().is_some() && self.shared_plies() <= self.game.plies()
    }

    fn shared_plies(&self) -> usize {
        self.shared.unwrap_or_default()
    }

    fn is_giving_up(&self) -> bool {
        self.game.gave_up().is_some() && !self.is_end_shared
    }

    pub fn arrival(&self, message: &TurnMessage) -> Arrival {
        let (own, new) = (&self.game, &message.game);
        if !own.continues(new) && !new.continues(own) {
            return Arrival::Differs;
        }
        let added = new.sowings().get(own.plies()..).unwrap_or_default();
        let ending = new.gave_up().filter(|_| self.stage() != Stage::Over);
        let ending = ending.filter(|side| own.gave_up() != Some(*side));
        if added.iter().any(|sowing| sowing.side == self.side) || ending == Some(self.side) {
            Arrival::Elsewhere
        } else if !added.is_empty() || ending.is_some() {
            Arrival::Turn
        } else if message.sender == self.side {
            Arrival::Own
        } else if [own.gave_up(), new.gave_up()] == [Some(self.side), Some(message.sender)] {
            Arrival::BothGaveUp
        } else if self.shared.is_none() {
            Arrival::Turn
        } else if new.plies() == self.shared_plies()
            && new.gave_up().is_some() == self.is_end_shared
        {
            Arrival::Same
        } else {
            Arrival::Old
        }
    }

    /// Applies the friend's new moves from `message`, unless the player must be asked first.
    pub fn receive(&mut self, message: &TurnMessage) -> Arrival {
        let arrival = self.arrival(message);
        if matches!(arrival, Arrival::Turn | Arrival::Own) {
            self.shared = self.shared.max(Some(message.game.plies()));
            self.is_end_shared |=
                self.game.gave_up().is_some_and(|it| message.game.gave_up() == Some(it));
        }
        if arrival == Arrival::Turn {
            let gave_up = message.game.gave_up().or(self.game.gave_up());
            if message.game.plies() > self.game.plies() {
                self.game = message.game.clone();
            } else if message.game.gave_up().is_some() {
                // The friend will never see the moves that were not sent.
                self.game.truncate(self.shared_plies());
            }
            self.game = self.game.clone().given_up_by(gave_up);
            self.is_end_shared |= message.game.gave_up().is_some();
            let friend = self.side.opponent();
            self.names =
                self.names.with(friend, message.names.of(friend).or(self.names.of(friend)));
        }
        arrival
    }

    pub fn apply(&mut self, action: FriendAction) {
        match action {
            FriendAction::Play(pit) if self.stage() == Stage::ToMove => _ = self.game.play(pit),
            FriendAction::Undo if self.can_undo() => {
                self.game.truncate(self.game.plies() - usize::from(!self.is_giving_up()));
            }
            FriendAction::GiveUp if self.can_give_up() => {
                self.game = self.game.until(self.shared_plies()).given_up_by(Some(self.side));
            }
            FriendAction::Rename(name) => self.names = self.names.with(self.side, name),
            FriendAction::Sent(message) => {
                self.is_side_assumed &= self.stage() != Stage::ToSend;
                self.receive(&message);
            }
            FriendAction::Adopt(message) => {
                let Self { names, side, is_side_assumed, at, .. } = *self;
                let named = |side| message.names.of(side).or(names.of(side));
                let (names, adopted) =
                    (Names(Side::ALL.map(named)), Self::received(&message, Name::default(), at));
                *self = Self { names, side, is_side_assumed, ..adopted };
            }
            FriendAction::ChangeSides if self.is_side_assumed => {
                if self.can_undo() {
                    self.game.truncate(self.shared_plies());
                }
                self.side = self.side.opponent();
            }
            _ => {}
        }
    }

    /// Whether going on from `message` would lose moves that the friend has had.
    pub fn would_lose(&self, message: &TurnMessage) -> bool {
        !message.game.continues(&self.game.until(self.shared_plies()))
    }

    /// Whether this is `earlier`, for the same player, with something more done or sent.
    pub(crate) fn is_later_than(&self, earlier: &Self) -> bool {
        let progress = |it: &Self| (it.is_end_shared, it.shared, it.game.plies());
        self.side == earlier.side
            && self.game.continues(&earlier.game)
            && progress(self) > progress(earlier)
    }
}
