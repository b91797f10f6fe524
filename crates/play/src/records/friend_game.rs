//! A game with a distant friend.

use kalaha_rules::{Game, Pit, Seat, Seats, Setup, Side};
use serde::{Deserialize, Serialize};

use super::friend_id::{GUEST, is_unanswered};
use crate::{Arrival, GameId, Handicap, Name, Names, Room, Timestamp, TurnMessage, start_of};

/// How the moves reach the friend.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    #[default]
    Links,
    /// Through a relay. A turn can still be sent as a link.
    Live(Box<Room>),
    /// The two say their moves on a call, and each taps both sides.
    Call,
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
    Rename(Side, Name),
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
    #[serde(default)]
    pub way: Way,
    /// How many of the moves have been sent or received. `None` until anything has been.
    shared: Option<usize>,
    /// Whether a link has told that a side gave up.
    is_end_shared: bool,
    /// Whether `side` is only a guess, made because a link came from the other side.
    pub is_side_assumed: bool,
    /// Whether the player has named the friend, whose links then leave that name alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_friend_named: bool,
    /// When it last changed.
    pub at: Timestamp,
}

impl FriendGame {
    /// The player has the usual side. `names` are theirs and the friend's.
    pub fn new(random: u64, setup: Setup, starts: bool, names: Names, at: Timestamp) -> Self {
        let starter = if starts { Side::USUAL } else { Side::USUAL.opponent() };
        Self::begun(GameId::inviting(random), setup, starter, names, Side::USUAL, at)
    }

    /// The same new game, with a head start.
    #[must_use]
    pub fn handicapped(self, handicap: Handicap) -> Self {
        Self { game: Game::new(handicap.given(self.game.start())), ..self }
    }

    /// The same new game, for two people on a call.
    #[must_use]
    pub fn on_call(self) -> Self {
        Self { way: Way::Call, shared: Some(0), ..self }
    }

    fn begun(id: GameId, setup: Setup, starter: Side, names: Names, side: Side, at: u64) -> Self {
        let game = Game::new(start_of(setup, starter, id.start_seed()));
        Self {
            id,
            game,
            names,
            side,
            way: Way::Links,
            shared: None,
            is_end_shared: false,
            is_side_assumed: false,
            is_friend_named: false,
            at,
        }
    }

    /// The game of a message's receiver, who is called `own_name` unless it says otherwise.
    pub fn received(message: &TurnMessage, own_name: Name, at: Timestamp) -> Self {
        let side = message.sender.opponent();
        // A link from someone with the player's name is most likely their own.
        let is_senders = message.names.of(message.sender).is_like(own_name);
        let own_name = if is_senders { Name::default() } else { own_name };
        Self {
            id: message.id,
            game: message.game.clone(),
            names: message.names.with(side, message.names.of(side).or(own_name)),
            side,
            way: Way::Links,
            shared: Some(message.game.plies()),
            is_end_shared: message.game.gave_up().is_some(),
            is_side_assumed: true,
            is_friend_named: false,
            at,
        }
    }

    /// The next game, in which the other player starts. Both browsers derive the same id, so two
    /// players who ask at once get one rematch.
    pub fn rematch(&self, at: Timestamp) -> Self {
        let (start, id) = (self.game.start(), self.id.rematch());
        let starter = start.turn().unwrap_or(Side::USUAL).opponent();
        let (handicap, setup) = Handicap::dealt(start).unwrap_or_default();
        let new = Self::begun(id, setup, starter, self.names, self.side, at).handicapped(handicap);
        let new = Self { is_friend_named: self.is_friend_named, ..new };
        if self.way == Way::Call { new.on_call() } else { new }
    }

    pub fn room(&self) -> Option<&Room> {
        match &self.way {
            Way::Live(room) => Some(room),
            Way::Links | Way::Call => None,
        }
    }

    /// The same game, to be played on by links.
    #[must_use]
    pub fn without_room(self) -> Self {
        Self { way: Way::Links, ..self }
    }

    /// Takes a `game` that the rules of live play have accepted.
    pub fn follow(&mut self, id: GameId, game: Game) {
        if self.id == self.id.invitation() {
            self.id = id;
        }
        self.shared = self.shared.map(|plies| plies.min(game.plies()));
        self.is_end_shared &= game.gave_up().is_some();
        self.game = game;
    }

    /// Takes the name that the friend goes by, unless the player has chosen one for them.
    pub fn call_friend(&mut self, name: Name) {
        if !self.is_friend_named && !name.is_empty() {
            self.names = self.names.with(self.side.opponent(), name);
        }
    }

    /// The whole game has reached the relay or the friend.
    pub const fn note_delivered(&mut self) {
        (self.shared, self.is_end_shared) =
            (Some(self.game.plies()), self.game.gave_up().is_some());
    }

    pub const fn is_rematch(&self) -> bool {
        self.id.is_rematch()
    }

    /// The inviter's game with one more guest, of which `message` is the first that is seen here.
    pub(crate) fn with_another_guest(&self, message: &TurnMessage, at: Timestamp) -> Self {
        let names = message.names.with(self.side, self.names.of(self.side)).or(message.names);
        let Self { side, is_side_assumed, .. } = *self;
        Self { names, side, is_side_assumed, ..Self::received(message, Name::default(), at) }
    }

    fn is_unanswered(&self) -> bool {
        is_unanswered(self.id, &self.game)
    }

    /// Whether `game` is between the same two people. An invitation is every guest's.
    fn is_same_pair(&self, id: GameId, game: &Game) -> bool {
        let is_invitation = self.is_unanswered() || is_unanswered(id, game);
        self.id == id || self.id.invitation() == id.invitation() && is_invitation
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
            .filter(|message| message.is_valid() && self.way != Way::Call)
    }

    /// Whether a move can be taken back without asking the friend.
    pub fn can_undo(&self) -> bool {
        match self.way {
            Way::Links => self.game.plies() > self.shared_plies() || self.is_giving_up(),
            Way::Live(_) => false,
            Way::Call => self.game.plies() > 0,
        }
    }

    /// A game can be given up only once the friend has had a link to it.
    pub fn can_give_up(&self) -> bool {
        let is_joined = match &self.way {
            Way::Links => self.shared.is_some(),
            Way::Live(room) => !room.has_free_seat(),
            Way::Call => false,
        };
        is_joined && !self.game.has_ended()
    }

    pub(crate) fn is_valid(&self) -> bool {
        Handicap::dealt(self.game.start()).is_some() && self.shared_plies() <= self.game.plies()
    }

    fn shared_plies(&self) -> usize {
        self.shared.unwrap_or_default()
    }

    /// How many moves the friend may have seen. A live move can be on its way.
    fn final_plies(&self) -> usize {
        if self.room().is_some() { self.game.plies() } else { self.shared_plies() }
    }

    fn is_giving_up(&self) -> bool {
        self.game.gave_up().is_some() && !self.is_end_shared
    }

    pub fn arrival(&self, message: &TurnMessage) -> Arrival {
        let (own, new) = (&self.game, &message.game);
        if !self.is_same_pair(message.id, new) {
            return if self.side == GUEST { Arrival::OthersGame } else { Arrival::AnotherGuest };
        }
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
            if self.is_unanswered() && !is_unanswered(message.id, &message.game) {
                self.id = message.id;
            }
            let gave_up = message.game.gave_up().or(self.game.gave_up());
            if message.game.plies() > self.game.plies() {
                self.game = message.game.clone();
            } else if message.game.gave_up().is_some() {
                // The friend will never see the moves that were not sent.
                self.game.truncate(self.final_plies());
            }
            self.game = self.game.clone().given_up_by(gave_up);
            self.is_end_shared |= message.game.gave_up().is_some();
            self.names = self.names_after(message).with(self.side, self.names.of(self.side));
        }
        arrival
    }

    fn names_after(&self, message: &TurnMessage) -> Names {
        let (names, friend) = (message.names.or(self.names), self.side.opponent());
        if self.is_friend_named { names.with(friend, self.names.of(friend)) } else { names }
    }

    /// `own_name` is what the player is called in new games.
    pub fn apply(&mut self, action: FriendAction, own_name: Name, now: Timestamp) {
        let was_unanswered = self.is_unanswered();
        let is_deed = matches!(action, FriendAction::Play(_) | FriendAction::GiveUp);
        match action {
            FriendAction::Play(pit) if self.stage() == Stage::ToMove || self.way == Way::Call => {
                _ = self.game.play(pit);
            }
            FriendAction::Undo if self.can_undo() => {
                self.game.truncate(self.game.plies() - usize::from(!self.is_giving_up()));
            }
            FriendAction::GiveUp if self.can_give_up() => {
                self.game = self.game.until(self.final_plies()).given_up_by(Some(self.side));
            }
            FriendAction::Rename(side, name) => {
                self.names = self.names.with(side, name);
                if side != self.side {
                    self.is_friend_named = !name.is_empty();
                }
            }
            FriendAction::Sent(message) => {
                self.is_side_assumed &= self.stage() != Stage::ToSend;
                self.receive(&message);
            }
            FriendAction::Adopt(message) => {
                let Self { side, is_side_assumed, is_friend_named, at, .. } = *self;
                let (names, new) =
                    (self.names_after(&message), Self::received(&message, own_name, at));
                let way = std::mem::take(&mut self.way);
                *self = Self { names, side, way, is_side_assumed, is_friend_named, ..new };
            }
            FriendAction::ChangeSides if self.is_side_assumed => self.change_sides(own_name),
            _ => {}
        }
        if self.way == Way::Call {
            self.note_delivered();
        } else if is_deed && was_unanswered && !self.is_unanswered() {
            self.id = self.id.answered(now);
        }
    }

    /// Takes back what was done for the wrong side. The player's name goes with them.
    fn change_sides(&mut self, own_name: Name) {
        if self.can_undo() {
            self.game.truncate(self.shared_plies());
        }
        if self.is_unanswered() {
            self.id = self.id.invitation();
        }
        let (left, taken) = (self.side, self.side.opponent());
        let [mine, theirs] = match [self.names.of(left), self.names.of(taken)] {
            [mine, theirs] if self.is_friend_named => [mine, theirs],
            [left, taken] if left.is_like(own_name) => [taken.or(left), Name::default()],
            [left, taken] => [taken.or(own_name), left],
        };
        (self.side, self.names) = (taken, Names::NONE.with(taken, mine).with(left, theirs));
    }

    /// Whether going on from `message` would lose moves that the friend has had.
    pub fn would_lose(&self, message: &TurnMessage) -> bool {
        let shared = self.game.until(self.shared_plies());
        let is_other_game = message.id != self.id && !is_unanswered(self.id, &shared);
        is_other_game || !message.game.continues(&shared)
    }

    /// This game and another browser's as one, unless they are two lines or two people's. A known
    /// side beats an assumed one.
    pub(crate) fn merged(&self, other: &Self) -> Option<Self> {
        // A live game can have had moves taken back, so its messages tell which copy is the later.
        if let Some((own, others)) = self.room().zip(other.room())
            && (own.secret, self.id.invitation(), self.side)
                == (others.secret, other.id.invitation(), other.side)
        {
            let is_later = (others.serial, others.heard) > (own.serial, own.heard);
            let is_whole =
                other.game.continues(&self.game) || others.terms.take_backs > own.terms.take_backs;
            return Some(if is_later && is_whole { other } else { self }.clone());
        }
        let (mut own, mut other) = (self.clone(), other.clone());
        if own.side != other.side {
            let wrong = [&mut other, &mut own].into_iter().find(|it| it.is_side_assumed)?;
            wrong.change_sides(Name::default());
            wrong.names = Names::NONE;
        }
        let is_same_line = own.game.continues(&other.game) || other.game.continues(&own.game);
        let progress = |it: &Self| (it.is_end_shared, it.shared, it.game.plies());
        let is_later = other.game.continues(&own.game) && progress(&other) > progress(&own);
        (is_same_line && own.is_same_pair(other.id, &other.game)).then(|| Self {
            names: own.names.or(other.names),
            is_side_assumed: own.is_side_assumed && other.is_side_assumed,
            is_friend_named: own.is_friend_named || other.is_friend_named,
            ..if is_later { other } else { own }
        })
    }
}
