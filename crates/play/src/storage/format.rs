//! A kind of stored value: its key, its version, and how it is encoded and decoded.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::{GameId, Setting, migrate::envelope};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// From a later release.
    Newer,
}

/// The kind of a stored value, as a message to the player names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Settings,
    Setting(Setting),
    NextGame,
    /// The options of two players.
    TwoPlayers,
    Progress,
    Game,
    FinishedGame,
    Result,
    DiscardedGames,
    Mistakes,
    Analysis,
    /// A game with a friend.
    FriendGame,
}

impl Part {
    /// Whether it took play to make, so that the player is asked before it is lost.
    pub(super) const fn is_play(self) -> bool {
        match self {
            Self::Progress | Self::Mistakes | Self::Result => true,
            Self::Game | Self::FinishedGame | Self::FriendGame => true,
            Self::Settings | Self::Setting(_) | Self::NextGame | Self::TwoPlayers => false,
            Self::DiscardedGames | Self::Analysis => false,
        }
    }
}

/// A value as this release writes it, and what of it could not be read.
pub struct Renewed {
    pub envelope: Value,
    pub lost: Vec<Part>,
}

pub struct Format<T> {
    /// A key that ends in a dot is a collection's, and a game's id follows it.
    pub key: &'static str,
    /// Raise it for any change that an older tab would misread, since that tab leaves a higher
    /// version alone. `migrate` needs a step from the version before.
    version: u64,
    part: Part,
    is_valid: fn(&T) -> bool,
}

impl<T> Format<T> {
    pub const fn new(key: &'static str, version: u64, part: Part) -> Self {
        Self { key, version, part, is_valid: |_| true }
    }

    /// The same format, in which a value that parses but fails `is_valid` counts as damaged.
    pub const fn checked(self, is_valid: fn(&T) -> bool) -> Self {
        Self { is_valid, ..self }
    }
}

/// Takes out the fields that cannot be read on their own, and names them. Where the fields have no
/// defaults, that is all of them.
fn drop_bad_fields(data: &mut Value, part: Part, reads: &dyn Fn(Value) -> bool) -> Vec<Part> {
    let (mut lost, fields) = (Vec::new(), data.as_object_mut().map(std::mem::take));
    for (name, field) in fields.into_iter().flatten() {
        let mut alone = Value::from(Map::new());
        alone[&name] = field.clone();
        match reads(alone) {
            true => data[&name] = field,
            false => lost.push(name.parse().map_or(part, Part::Setting)),
        }
    }
    lost
}

impl<T: Serialize + DeserializeOwned> Format<T> {
    pub fn key_of(&self, id: GameId) -> String {
        format!("{}{id}", self.key)
    }

    /// The value in an upgraded envelope, and the fields of it that had to be left out.
    pub fn decode(&self, mut envelope: Value) -> Result<(T, Vec<Part>), Unreadable> {
        match envelope["version"].as_u64() {
            Some(version) if version == self.version => {}
            Some(version) if version > self.version => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged),
        }
        let read = |data| serde_json::from_value(data).ok().filter(self.is_valid);
        let mut data = envelope["data"].take();
        if let Some(value) = read(data.clone()) {
            return Ok((value, Vec::new()));
        }
        let lost = drop_bad_fields(&mut data, self.part, &|field| read(field).is_some());
        Ok((read(data).ok_or(Unreadable::Damaged)?, lost))
    }

    /// As much of the value as can be read.
    pub fn value(&self, envelope: Value) -> Option<T> {
        self.decode(envelope).ok().map(|(value, _)| value)
    }

    pub fn encode(&self, data: &T) -> Value {
        // Only a map with keys that are not text fails, and no format has one.
        envelope(self.version, serde_json::to_value(data).unwrap_or_default())
    }
}

/// A format, whatever its type.
pub trait AnyFormat {
    fn key(&self) -> &'static str;

    #[cfg(test)]
    fn version(&self) -> u64;

    fn part(&self) -> Part;

    /// Decodes the value and encodes it again, which leaves out what is wrong in it.
    fn renew(&self, envelope: Value) -> Result<Renewed, Unreadable>;

    /// The id in `key`, if it is one of this collection's.
    fn id_in(&self, key: &str) -> Option<GameId> {
        key.strip_prefix(self.key()).filter(|_| self.key().ends_with('.'))?.parse().ok()
    }
}

impl<T: Serialize + DeserializeOwned> AnyFormat for Format<T> {
    fn key(&self) -> &'static str {
        self.key
    }

    #[cfg(test)]
    fn version(&self) -> u64 {
        self.version
    }

    fn part(&self) -> Part {
        self.part
    }

    fn renew(&self, envelope: Value) -> Result<Renewed, Unreadable> {
        let (value, lost) = self.decode(envelope)?;
        Ok(Renewed { envelope: self.encode(&value), lost })
    }
}
