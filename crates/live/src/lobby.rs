//! Where a spoken code brings two browsers together. The host offers a public key, and a guest
//! knocks with another. The guest's name and the room's secret are encrypted between those two.

use kalaha_play::{Name, PublicKey, Room, SavedData, Secret, Timestamp};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    code::{self, Code},
    crypto::Exchange,
    listener::Listener,
};

/// So many guests can wait at once.
const MOST_GUESTS: usize = 8;
/// The relay's own clock leaves out a code that has expired.
const SINCE: &str = "10m";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Note {
    Offer(PublicKey),
    /// With the guest's name.
    Knock(PublicKey, String),
    /// To that guest, with the room's secret or with nothing.
    Answer(PublicKey, String),
}

fn hide<T: Serialize>(own: &Exchange, other: PublicKey, value: &T) -> Option<String> {
    // All have one length, so the relay learns neither a name's length nor the answer.
    let padded = format!("{:64}", serde_json::to_string(value).ok()?);
    own.cipher(other)?.encrypt(padded.as_bytes())
}

fn reveal<T: DeserializeOwned>(own: &Exchange, other: PublicKey, text: &str) -> Option<T> {
    serde_json::from_slice(&own.cipher(other)?.decrypt(text)?).ok()
}

/// The host's side.
pub struct Lobby {
    code: Code,
    secret: Secret,
    exchange: Exchange,
    is_caught_up: bool,
    is_offered: bool,
    guests: Vec<Guest>,
}

struct Guest {
    key: PublicKey,
    name: Name,
    is_let_in: Option<bool>,
    is_told: bool,
}

impl Lobby {
    pub fn new(room: &Room, now: Timestamp) -> Option<Self> {
        Some(Self {
            code: Code::of(room, now)?,
            secret: room.secret,
            exchange: Exchange::new(code::source(room)),
            is_caught_up: false,
            is_offered: false,
            guests: Vec::new(),
        })
    }

    /// Who has waited the longest.
    pub fn waiting(&self) -> Option<(PublicKey, Name)> {
        let guest = self.guests.iter().find(|it| it.is_let_in.is_none() && !it.is_told);
        guest.filter(|_| self.is_caught_up).map(|it| (it.key, it.name))
    }

    pub fn answer(&mut self, guest: PublicKey, lets_in: bool) {
        if let Some(guest) = self.guests.iter_mut().find(|it| it.key == guest) {
            guest.is_let_in.get_or_insert(lets_in);
        }
    }

    fn read(&mut self, text: &str) -> Option<()> {
        match serde_json::from_str(text).ok()? {
            Note::Offer(key) => self.is_offered |= key == self.exchange.public_key(),
            Note::Knock(key, name) => {
                let is_new = self.guests.iter().all(|it| it.key != key);
                let waiting = self.guests.iter().filter(|it| !it.is_told).count();
                let name = reveal(&self.exchange, key, &name)
                    .filter(|_| is_new && waiting < MOST_GUESTS)?;
                self.guests.push(Guest { key, name, is_let_in: None, is_told: false });
            }
            Note::Answer(key, answer) => {
                let secret: Option<Secret> = reveal(&self.exchange, key, &answer)?;
                let guest = self.guests.iter_mut().find(|it| it.key == key)?;
                (guest.is_let_in, guest.is_told) = (Some(secret.is_some()), true);
            }
        }
        Some(())
    }
}

impl Listener for Lobby {
    fn topic(&self) -> String {
        self.code.topic()
    }

    fn since(&self) -> &'static str {
        SINCE
    }

    fn connect(&mut self) {
        self.is_caught_up = false;
        self.post_failed();
    }

    fn catch_up(&mut self, _: &mut SavedData, _: Timestamp) {
        self.is_caught_up = true;
    }

    fn hear(&mut self, text: &str, _: &mut SavedData, _: Timestamp) {
        self.read(text);
    }

    fn next_post(&mut self, _: &mut SavedData, _: Timestamp) -> Option<String> {
        let note = if !self.is_caught_up {
            return None;
        } else if std::mem::replace(&mut self.is_offered, true) {
            let guest = self.guests.iter_mut().find(|it| it.is_let_in.is_some() && !it.is_told)?;
            guest.is_told = true;
            let secret = guest.is_let_in?.then_some(self.secret);
            Note::Answer(guest.key, hide(&self.exchange, guest.key, &secret)?)
        } else {
            Note::Offer(self.exchange.public_key())
        };
        serde_json::to_string(&note).ok()
    }

    fn post_failed(&mut self) {
        self.is_offered = false;
        self.guests.iter_mut().for_each(|guest| guest.is_told = false);
    }
}

/// The guest's side.
pub struct Knock {
    code: Code,
    name: Name,
    exchange: Exchange,
    /// The first offer counts, since someone who overhears the code can only come later.
    host: Option<PublicKey>,
    is_caught_up: bool,
    has_knocked: bool,
    answer: Option<Option<Secret>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KnockState {
    Looking,
    /// The code is wrong, or has expired.
    NobodyThere,
    Waiting,
    Refused,
    LetIn(Secret),
}

impl Knock {
    pub fn new(code: Code, name: Name, random: Secret) -> Self {
        let exchange = Exchange::new(random);
        Self {
            code,
            name,
            exchange,
            host: None,
            is_caught_up: false,
            has_knocked: false,
            answer: None,
        }
    }

    pub const fn state(&self) -> KnockState {
        match (self.answer, self.host) {
            (Some(Some(secret)), _) => KnockState::LetIn(secret),
            (Some(None), _) => KnockState::Refused,
            (None, Some(_)) => KnockState::Waiting,
            (None, None) if self.is_caught_up => KnockState::NobodyThere,
            (None, None) => KnockState::Looking,
        }
    }
}

impl Listener for Knock {
    fn topic(&self) -> String {
        self.code.topic()
    }

    fn since(&self) -> &'static str {
        SINCE
    }

    fn connect(&mut self) {
        (self.is_caught_up, self.has_knocked) = (false, false);
    }

    fn catch_up(&mut self, _: &mut SavedData, _: Timestamp) {
        self.is_caught_up = true;
    }

    fn hear(&mut self, text: &str, _: &mut SavedData, _: Timestamp) {
        let own_key = self.exchange.public_key();
        match (serde_json::from_str(text), self.host) {
            (Ok(Note::Offer(host)), None) => self.host = Some(host),
            (Ok(Note::Knock(key, _)), _) => self.has_knocked |= key == own_key,
            (Ok(Note::Answer(key, answer)), Some(host)) if key == own_key => {
                self.answer = self.answer.or(reveal(&self.exchange, host, &answer));
            }
            _ => {}
        }
    }

    fn next_post(&mut self, _: &mut SavedData, _: Timestamp) -> Option<String> {
        let host = self
            .host
            .filter(|_| self.is_caught_up && !self.has_knocked && self.answer.is_none())?;
        self.has_knocked = true;
        let name = hide(&self.exchange, host, &self.name)?;
        serde_json::to_string(&Note::Knock(self.exchange.public_key(), name)).ok()
    }

    fn post_failed(&mut self) {
        self.has_knocked = false;
    }
}
