//! A code that is easy to say on the phone. It is too short to be a key, so it only leads to a lobby.

use std::{fmt, str::FromStr};

use kalaha_play::{Bytes, Room, Secret, Timestamp};

use crate::crypto;

const DIGITS: usize = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Code(u32);

impl Code {
    pub const LIFETIME_MILLIS: u64 = 10 * 60 * 1000;

    /// The code that `room` offers, until its time is up or its seat is taken.
    pub fn of(room: &Room, now: Timestamp) -> Option<Self> {
        let is_open = room.has_free_seat() && now.abs_diff(room.code_at?) < Self::LIFETIME_MILLIS;
        let number = u64::from_le_bytes(crypto::derive(&source(room).0, "code"));
        is_open.then_some(Self((number % 10_u64.pow(DIGITS as u32)) as u32))
    }

    /// "123 456 789"
    pub fn in_groups(self) -> String {
        format!("{:03} {:03} {:03}", self.0 / 1_000_000, self.0 / 1000 % 1000, self.0 % 1000)
    }

    pub(crate) fn topic(self) -> String {
        crypto::topic(self.to_string().as_bytes())
    }
}

/// The code and the host's key for it come from this, so a reload has the same.
pub(crate) fn source(room: &Room) -> Secret {
    let purpose = format!("code at {}", room.code_at.unwrap_or_default());
    Bytes(crypto::derive(&room.seat_secret.0, &purpose))
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$}", self.0)
    }
}

/// Anything but a letter may stand between the digits.
impl FromStr for Code {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits: String = text.chars().filter(|it| it.is_alphanumeric()).collect();
        let number = digits.parse().ok().filter(|_| digits.len() == DIGITS);
        number.map(Self).ok_or("a code is nine digits")
    }
}
