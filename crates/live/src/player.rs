//! The rules for a player who has a seat: what they may do, and what they take from the friend.

use kalaha_play::{
    FriendGame, GameId, Handicap, PublicKey, Room, SavedData, Secret, Terms, Timestamp, Way, Wishes,
};
use kalaha_rules::{Game, Side};

use crate::{crypto::Signer, message::Statement};

/// What only a live game has. Moves and giving up are the same as in any game with a friend.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LiveAction {
    AskToTakeBack,
    AnswerTakeBack(bool),
    AskForRematch,
    /// Makes a new spoken code.
    OfferCode,
}

/// Makes the game under `key` a live one, with the friend's seat free.
pub fn open_room(saved: &mut SavedData, key: GameId, secrets: [Secret; 2], now: Timestamp) {
    let [secret, seat_secret] = secrets;
    saved.change_friend_game(key, now, |kept| {
        let mut terms = Terms::default();
        *seat(&mut terms, kept.side) = Some(Signer::new(seat_secret).public_key());
        let room = Room { code_at: Some(now), ..new_room(secret, seat_secret, terms) };
        (kept.way, kept.is_side_assumed) = (Way::Live(Box::new(room)), false);
    });
}

pub(crate) fn new_room(secret: Secret, seat_secret: Secret, terms: Terms) -> Room {
    let (own, friends) = Default::default();
    Room { secret, seat_secret, terms, own, friends, serial: 0, heard: 0, code_at: None }
}

pub(crate) const fn seat(terms: &mut Terms, side: Side) -> &mut Option<PublicKey> {
    let [south, north] = &mut terms.seats;
    match side {
        Side::South => south,
        Side::North => north,
    }
}

/// How many moves came before the latest of `side`.
fn undo_point(game: &Game, side: Side) -> Option<usize> {
    game.sowings().iter().rposition(|sowing| sowing.side == side)
}

/// The game that both lines lead to, unless they differ or `new` acts for another than `sender`.
fn joined(own: &Game, new: &Game, sender: Side) -> Option<Game> {
    let longer = [(new, own), (own, new)].into_iter().find(|(a, b)| a.continues(b))?.0;
    let added = new.sowings().get(own.plies()..).unwrap_or_default();
    let is_news = |side: &Side| own.gave_up() != Some(*side) && !own.position().is_over();
    let mut actors = added.iter().map(|sowing| sowing.side).chain(new.gave_up().filter(is_news));
    // If both gave up at once, the first side did so first.
    let gave_up =
        Side::ALL.into_iter().find(|side| [own.gave_up(), new.gave_up()].contains(&Some(*side)));
    actors.all(|side| side == sender).then(|| longer.clone().given_up_by(gave_up))
}

/// What came of a statement from the friend.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Taken,
    /// It has moves for this player, or other moves, so only the player can accept it.
    Disputed,
    /// The friend has let someone else have this seat.
    Unseated,
}

/// A stored live game, taken out to be changed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Player {
    pub key: GameId,
    pub kept: FriendGame,
    pub room: Room,
    /// The stored game, once a rematch has left it behind.
    finished: Option<FriendGame>,
}

impl Player {
    pub fn load(saved: &SavedData, secret: Secret) -> Option<Self> {
        let (key, kept) = saved.game_in_room(secret)?;
        Some(Self::new(key, kept.room()?.clone(), kept))
    }

    pub fn new(key: GameId, room: Room, kept: FriendGame) -> Self {
        Self { key, kept: kept.without_room(), room, finished: None }
    }

    /// The room moves to the new game before it leaves the old one, so it is never lost.
    pub fn save(self, saved: &mut SavedData, now: Timestamp) {
        let mut current = self.kept;
        current.way = Way::Live(Box::new(self.room));
        let Some(finished) = self.finished else {
            return saved.change_friend_game(self.key, now, |kept| *kept = current);
        };
        saved.add_friend_game(current.id, &current);
        saved.change_friend_game(self.key, now, |kept| *kept = finished);
    }

    /// The game stays, to go on by links, unless another guest was quicker and the player never moved.
    pub fn leave(self, saved: &mut SavedData, now: Timestamp) {
        match (self.room.heard, undo_point(&self.kept.game, self.kept.side)) {
            (0, None) => saved.delete_friend_game(self.key),
            _ => saved.change_friend_game(self.key, now, |kept| *kept = self.kept),
        }
    }

    pub fn statement(&self) -> Statement {
        Statement::of(&self.kept, &self.room)
    }

    pub const fn friends_side(&self) -> Side {
        self.kept.side.opponent()
    }

    pub fn friend(&self) -> Option<PublicKey> {
        self.friends_side().pick(self.room.terms.seats)
    }

    pub fn can_ask_to_take_back(&self) -> bool {
        let has_moved = undo_point(&self.kept.game, self.kept.side).is_some();
        has_moved
            && self.friend().is_some()
            && !self.kept.game.has_ended()
            && !self.room.is_asking()
    }

    pub fn act(&mut self, action: LiveAction, now: Timestamp) {
        match action {
            LiveAction::AskToTakeBack if self.can_ask_to_take_back() => {
                self.room.own.asks = self.room.friends.answers.saturating_add(1);
                self.room.own.back_to =
                    undo_point(&self.kept.game, self.kept.side).unwrap_or_default();
            }
            LiveAction::AnswerTakeBack(agrees) if self.room.is_asked() => {
                if agrees && self.can_agree() {
                    self.take_back(self.room.friends.back_to);
                }
                self.room.own.answers = self.room.friends.asks;
            }
            LiveAction::AskForRematch if self.kept.game.has_ended() => self.room.own.rematch = true,
            LiveAction::OfferCode => self.room.code_at = Some(now),
            _ => {}
        }
    }

    /// If both agreed at once, each would go back to another move. So when both ask, only one can.
    fn can_agree(&self) -> bool {
        let is_latest =
            undo_point(&self.kept.game, self.friends_side()) == Some(self.room.friends.back_to);
        let must_yield = self.room.is_asking() && self.kept.side == Side::USUAL;
        is_latest && !must_yield && !self.kept.game.has_ended()
    }

    fn take_back(&mut self, plies: usize) {
        let gave_up = self.kept.game.gave_up();
        self.kept.follow(self.kept.id, self.kept.game.until(plies).given_up_by(gave_up));
        self.room.terms.take_backs = self.room.terms.take_backs.saturating_add(1);
        (self.room.own.rematch, self.room.friends.rematch) = (false, false);
    }

    /// Does what follows without the player being asked.
    pub fn settle(&mut self, now: Timestamp) {
        if self.room.is_asked() && !self.can_agree() {
            self.act(LiveAction::AnswerTakeBack(false), now);
        }
        if self.room.own.rematch && self.room.friends.rematch {
            self.begin_rematch(now);
        }
    }

    fn begin_rematch(&mut self, now: Timestamp) {
        let Room { terms, own, friends, .. } = &mut self.room;
        terms.score = terms.score.after(self.kept.game.winner());
        (own.rematch, friends.rematch) = (false, false);
        self.kept.note_delivered();
        let next = self.kept.rematch(now);
        self.finished.get_or_insert(std::mem::replace(&mut self.kept, next));
    }

    /// Answers a request for the friend's seat. `None` refuses it.
    pub fn seat_friend(&mut self, newcomer: Option<PublicKey>) {
        let (side, room) = (self.friends_side(), &mut self.room);
        room.terms.seatings = room.terms.seatings.saturating_add(1);
        if newcomer.is_some() {
            *seat(&mut room.terms, side) = newcomer;
            room.friends = Wishes::facing(room.own);
            (room.heard, room.code_at) = (0, None);
        }
    }

    /// Takes what the friend may change. A disputed statement changes nothing.
    pub fn hear_friend(&mut self, new: &Statement, own_key: PublicKey, now: Timestamp) -> Verdict {
        if new.holder(self.kept.side) != Some(own_key) {
            return Verdict::Unseated;
        }
        let mut after = self.clone();
        if after.merge(new, now).is_none() {
            return Verdict::Disputed;
        }
        after.room.terms.seatings = after.room.terms.seatings.max(new.terms.seatings);
        after.kept.call_friend(new.names.of(new.side));
        *self = after;
        Verdict::Taken
    }

    fn merge(&mut self, new: &Statement, now: Timestamp) -> Option<()> {
        let (own_game, new_game) = (self.kept.id.invitation(), new.id.invitation());
        if new_game == own_game.rematch() && self.room.own.rematch {
            self.begin_rematch(now);
        } else if new_game != own_game {
            // The friend has not yet heard that the rematch has begun.
            return (new_game.rematch() == own_game).then_some(());
        }
        match new.terms.take_backs.checked_sub(self.room.terms.take_backs) {
            // The friend has not yet heard that a move was taken back.
            None => return Some(()),
            Some(0) => {}
            Some(1) if self.room.is_asking() => self.take_back(self.room.own.back_to),
            Some(_) => return None,
        }
        let game = joined(&self.kept.game, &new.game, new.side)?;
        let is_agreed = game == new.game;
        self.kept.follow(new.id, game);
        self.room.friends = Wishes { rematch: new.wishes.rematch && is_agreed, ..new.wishes };
        if is_agreed {
            self.kept.note_delivered();
        }
        Some(())
    }

    /// Takes a statement from this very seat if it is further on, as after a backup was loaded.
    pub fn hear_self(&mut self, new: &Statement, now: Timestamp) {
        let own = self.statement();
        let is_same_line = (new.id.invitation(), new.terms.take_backs)
            == (own.id.invitation(), own.terms.take_backs);
        if new.progress() > own.progress() && (!is_same_line || new.game.continues(&own.game)) {
            self.adopt(new, now);
            self.room.own = new.wishes;
            if new.holder(self.friends_side()) != self.friend() {
                (self.room.friends, self.room.heard) = (Wishes::facing(new.wishes), 0);
            }
            self.room.terms.seats = new.terms.seats;
        }
        if new.game == self.kept.game {
            self.kept.note_delivered();
        }
    }

    /// Goes on from the game in `new`, whatever is kept.
    pub fn adopt(&mut self, new: &Statement, now: Timestamp) {
        if Handicap::dealt(new.game.start()).is_none() {
            return;
        }
        if new.id.invitation() != self.kept.id.invitation() {
            self.begin_rematch(now);
            self.kept.id = new.id;
        }
        self.kept.follow(new.id, new.game.clone());
        self.room.terms = Terms { seats: self.room.terms.seats, ..new.terms };
        (self.room.own.rematch, self.room.friends.rematch) = (false, false);
    }
}
