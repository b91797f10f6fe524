//! One page's part in a room, as a player or as a visitor. The game itself is in storage, which is
//! read afresh each time, so tabs agree and a move is stored before it is sent.

use std::mem::discriminant;

use kalaha_play::{Bytes, Greeting, Name, PublicKey, SavedData, Secret, Timestamp};
use kalaha_rules::Side;

use crate::{
    crypto::{self, Signer},
    message::{Letter, Message, Request, Statement},
    player::{LiveAction, Player, Verdict},
    visitor::Visitor,
};

/// So many requests and roll calls are remembered, however many are posted.
const REMEMBERED: usize = 16;

pub struct Session {
    pub(crate) secret: Secret,
    pub(crate) seat_secret: Secret,
    own_key: PublicKey,
    serial: u64,
    is_caught_up: bool,
    /// The latest letter of each kind that this subscription has posted, or found at the relay.
    posted: Vec<Letter>,
    greeting_to_send: Option<Greeting>,
    /// The number of the friend's latest letter in this subscription, and whether they stayed.
    presence: Option<(u64, bool)>,
    /// What is shown until this subscription has caught up, or a roll call has had its time.
    was_friend_here: bool,
    /// The number of the friend's latest greeting, with the greeting if it came while the page was open.
    greeted: (u64, Option<Greeting>),
    disputed: Option<(u64, Statement)>,
    requests: Vec<(PublicKey, Request)>,
    rolls: Vec<(PublicKey, u64)>,
    visitor: Visitor,
}

/// What the page shows of a session, beside the stored game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct View {
    pub is_caught_up: bool,
    pub is_friend_here: bool,
    pub can_ask_to_take_back: bool,
    /// The friend's latest greeting, with a number that tells it from the one before.
    pub greeting: Option<(u64, Greeting)>,
    /// The name of someone who asks for the friend's seat.
    pub newcomer: Option<Name>,
    /// Whether the friend has a game that does not follow from this one.
    pub is_disputed: bool,
    /// What a visitor sees.
    pub watched: Option<Statement>,
    pub wanted_seat: Option<Side>,
    pub was_refused: bool,
}

fn remember<T>(all: &mut Vec<T>, new: T) {
    all.drain(..all.len().saturating_sub(REMEMBERED - 1));
    all.push(new);
}

impl Session {
    /// A visitor's key comes from the browser's identity, so a reload finds the seat that it asked
    /// for. `random` becomes that identity if there is none.
    pub fn new(secret: Secret, random: Secret, saved: &mut SavedData) -> Self {
        let seat_secret = Player::load(saved, secret).map_or_else(
            || Bytes(crypto::derive(&[saved.identity(random).0, secret.0].concat(), "seat")),
            |player| player.room.seat_secret,
        );
        Self {
            secret,
            seat_secret,
            own_key: Signer::new(seat_secret).public_key(),
            serial: 0,
            is_caught_up: false,
            posted: Vec::new(),
            greeting_to_send: None,
            presence: None,
            was_friend_here: false,
            greeted: (0, None),
            disputed: None,
            requests: Vec::new(),
            rolls: Vec::new(),
            visitor: Visitor::default(),
        }
    }

    pub fn view(&self, saved: &SavedData) -> View {
        let player = Player::load(saved, self.secret);
        View {
            is_caught_up: self.is_caught_up,
            is_friend_here: self.is_friend_here(),
            can_ask_to_take_back: player.as_ref().is_some_and(Player::can_ask_to_take_back),
            greeting: self.greeted.1.map(|greeting| (self.greeted.0, greeting)),
            newcomer: player.and_then(|player| self.request_to(&player)).map(|(_, it)| it.name),
            is_disputed: self.is_caught_up && self.disputed.is_some(),
            watched: self.visitor.watched.clone(),
            wanted_seat: self.visitor.request(Name::default()).map(|it| it.side),
            was_refused: self.visitor.was_refused(),
        }
    }

    fn is_friend_here(&self) -> bool {
        match self.presence.filter(|_| self.is_caught_up) {
            Some((_, stayed)) => stayed,
            None => self.was_friend_here,
        }
    }

    /// Asks a friend who has long been silent whether they are still there.
    pub fn call_roll(&mut self) {
        (self.was_friend_here, self.presence) = (self.is_friend_here(), None);
        self.posted.retain(|known| known.message != Message::Roll);
    }

    /// A friend who has not answered the roll by now has gone.
    pub const fn end_roll(&mut self) {
        self.was_friend_here = false;
    }

    pub fn act(&mut self, action: LiveAction, saved: &mut SavedData, now: Timestamp) {
        self.change(saved, now, |_, player| player.act(action, now));
    }

    pub const fn greet(&mut self, greeting: Greeting) {
        self.greeting_to_send = Some(greeting);
    }

    pub fn ask_for_seat(&mut self, side: Side) {
        self.visitor.ask_for(side);
    }

    pub fn answer_newcomer(&mut self, agrees: bool, saved: &mut SavedData, now: Timestamp) {
        self.change(saved, now, |session, player| {
            let Some((from, request)) = session.request_to(player) else { return };
            player.seat_friend(agrees.then_some(from));
            if agrees {
                player.kept.call_friend(request.name);
                (session.presence, session.disputed) = (Some((0, true)), None);
            }
        });
    }

    /// If the player `agrees` to go on from the friend's game, their own is kept beside it.
    pub fn answer_dispute(&mut self, agrees: bool, saved: &mut SavedData, now: Timestamp) {
        let Some((serial, new)) = self.disputed.take() else { return };
        if let Some(Player { key, kept, .. }) = Player::load(saved, self.secret)
            && agrees
            && kept.id.invitation() == new.id.invitation()
            && !new.game.continues(&kept.game)
        {
            saved.add_friend_game(key, &kept);
        }
        self.change(saved, now, |_, player| {
            player.room.heard = serial;
            if agrees {
                player.adopt(&new, now);
                player.room.friends = new.wishes;
            }
        });
    }

    pub fn begin_subscription(&mut self) {
        self.was_friend_here = self.is_friend_here();
        (self.is_caught_up, self.presence) = (false, None);
        self.posted.clear();
        self.rolls.clear();
    }

    pub fn end_backlog(&mut self, saved: &mut SavedData, now: Timestamp) {
        (self.is_caught_up, self.was_friend_here) = (true, false);
        self.change(saved, now, |_, _| {});
    }

    pub fn forget_posts(&mut self) {
        self.posted.clear();
    }

    pub fn read(&mut self, letter: Letter, saved: &mut SavedData, now: Timestamp) {
        let Letter { from, serial, .. } = letter;
        match &letter.message {
            Message::Request(request) if !self.requests.contains(&(from, *request)) => {
                remember(&mut self.requests, (from, *request));
            }
            Message::Roll if from != self.own_key && !self.rolls.contains(&(from, serial)) => {
                remember(&mut self.rolls, (from, serial));
                self.forget_statement();
            }
            Message::Statement(new) if Player::load(saved, self.secret).is_none() => {
                self.visitor.watch(from, (**new).clone());
            }
            _ => {}
        }
        self.change(saved, now, |session, player| match from {
            _ if from == session.own_key => session.read_own(letter, player, now),
            _ if Some(from) == player.friend() => session.read_friends(letter, player),
            _ if player.friend().is_none() && session.takes_free_seat(&letter, player) => {
                player.seat_friend(Some(from));
                session.read_friends(letter, player);
            }
            _ => {}
        });
    }

    fn takes_free_seat(&self, letter: &Letter, player: &Player) -> bool {
        let Message::Statement(new) = &letter.message else { return false };
        [player.kept.side, player.friends_side()].map(|side| new.holder(side))
            == [Some(self.own_key), Some(letter.from)]
    }

    fn read_own(&mut self, letter: Letter, player: &mut Player, now: Timestamp) {
        // An earlier letter proves nothing, since a later one may be all that the friend goes by.
        let is_latest = letter.serial >= player.room.serial;
        player.room.serial = player.room.serial.max(letter.serial);
        match &letter.message {
            Message::Statement(new) => {
                player.hear_self(new, now);
                // Two browsers that share a seat and disagree must not answer each other for ever.
                if is_latest && (!self.is_caught_up || new.covers(&player.statement())) {
                    self.note_posted(letter);
                }
            }
            // Another tab has left, or this one did earlier.
            Message::Bye if is_latest => self.forget_statement(),
            _ => {}
        }
    }

    fn read_friends(&mut self, Letter { serial, message, .. }: Letter, player: &Player) {
        let is_heard = serial < player.room.heard;
        if !is_heard && self.presence.is_none_or(|(latest, _)| latest <= serial) {
            self.presence = Some((serial, message != Message::Bye));
        }
        match message {
            Message::Greeting(greeting) if !is_heard && serial > self.greeted.0 => {
                self.greeted = (serial, self.is_caught_up.then_some(greeting));
            }
            // It counts as disputed until `change` has found that it fits.
            Message::Statement(new)
                if new.side == player.friends_side()
                    && self.disputed.as_ref().is_none_or(|(known, _)| *known < serial) =>
            {
                self.disputed = Some((serial, *new));
            }
            _ => {}
        }
    }

    /// Changes the stored game, if this browser has a seat, and then does all that follows.
    fn change(
        &mut self,
        saved: &mut SavedData,
        now: Timestamp,
        change: impl FnOnce(&mut Self, &mut Player),
    ) {
        let seated = Player::load(saved, self.secret).or_else(|| {
            let secrets = self.is_caught_up.then_some([self.secret, self.seat_secret])?;
            self.visitor.sit_down(self.own_key, secrets, saved, now)?;
            Player::load(saved, self.secret)
        });
        let Some(mut player) = seated else { return };
        self.visitor = Visitor::default();
        let before = player.clone();
        change(self, &mut player);
        if let Some((serial, new)) = self.disputed.take().filter(|(it, _)| *it > player.room.heard)
        {
            match player.hear_friend(&new, self.own_key, now) {
                Verdict::Taken => player.room.heard = serial,
                Verdict::Disputed => self.disputed = Some((serial, new)),
                Verdict::Unseated if new.terms.seatings < player.room.terms.seatings => {}
                Verdict::Unseated => {
                    self.visitor.watched = Some(new);
                    return before.leave(saved, now);
                }
            }
        }
        player.settle(now);
        if player != before {
            player.save(saved, now);
        }
    }

    fn request_to(&self, player: &Player) -> Option<(PublicKey, Request)> {
        let wanted = (player.friends_side(), player.room.terms.seatings);
        let is_open = |(from, it): &(PublicKey, Request)| {
            (it.side, it.seatings) == wanted && !player.room.terms.seats.contains(&Some(*from))
        };
        self.requests.iter().copied().find(is_open).filter(|_| self.is_caught_up)
    }

    /// What should be at the relay, and is not.
    pub fn next_letter(&mut self, saved: &mut SavedData, now: Timestamp) -> Option<Letter> {
        if !self.is_caught_up {
            return None;
        }
        let wanted = match Player::load(saved, self.secret) {
            Some(player) => [
                Some(Message::Statement(Box::new(player.statement()))),
                player.friend().filter(|_| self.presence.is_none()).map(|_| Message::Roll),
            ],
            None => [
                self.visitor.request(saved.own_name()).map(Message::Request),
                self.visitor.watched.is_none().then_some(Message::Roll),
            ],
        };
        let is_missing =
            |message: &Message| !self.posted.iter().any(|it| it.message.covers(message));
        let message = wanted.into_iter().flatten().find(is_missing);
        let message = message.or_else(|| self.greeting_to_send.take().map(Message::Greeting))?;
        Some(self.letter(message, saved, now))
    }

    /// Tells the friend that the player has left the page.
    pub fn farewell(&mut self, saved: &mut SavedData, now: Timestamp) -> Option<Letter> {
        Player::load(saved, self.secret)?;
        self.forget_statement();
        Some(self.letter(Message::Bye, saved, now))
    }

    /// The clock keeps the numbers rising even if an older backup is loaded.
    fn letter(&mut self, message: Message, saved: &mut SavedData, now: Timestamp) -> Letter {
        self.serial = now.max(self.serial.saturating_add(1));
        if let Some(mut player) = Player::load(saved, self.secret) {
            self.serial = self.serial.max(player.room.serial.saturating_add(1));
            player.room.serial = self.serial;
            let at = player.kept.at;
            player.save(saved, at);
        }
        let letter = Letter { from: self.own_key, serial: self.serial, message };
        self.note_posted(letter.clone());
        letter
    }

    fn note_posted(&mut self, letter: Letter) {
        self.posted.retain(|known| discriminant(&known.message) != discriminant(&letter.message));
        self.posted.push(letter);
    }

    fn forget_statement(&mut self) {
        self.posted.retain(|known| !matches!(known.message, Message::Statement(_)));
    }
}
