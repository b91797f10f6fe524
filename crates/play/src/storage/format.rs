//! A kind of stored value: its key, its version, and the way there from each earlier version.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use crate::{GameId, Setting};

/// Rewrites data of one version as the next, or gives `None` if it is not of that version.
pub(super) type Migration = fn(Value) -> Option<Value>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    /// From a later release.
    Newer,
}

/// What a value is to the player, for naming one that could not be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    Settings,
    Setting(Setting),
    /// The level and the stones.
    Defaults,
    Progress,
    Game,
    FinishedGame,
    Result,
    DiscardedGames,
    Mistakes,
    Analysis,
    /// Its links hold it too, so it is not lost with the page.
    FriendGame,
}

impl Part {
    pub(super) const fn is_play(self) -> bool {
        matches!(self, Self::Progress | Self::Game | Self::FinishedGame | Self::Result)
    }
}

/// A value as this release writes it, and what of it could not be read.
pub(super) struct Renewed {
    pub envelope: Value,
    pub lost: Vec<Part>,
}

pub(super) struct Format<T> {
    /// A key that ends in a dot is a collection's, and a game's id follows it.
    pub key: &'static str,
    pub part: Part,
    /// From version 1 to 2 first. Adding one raises the version.
    pub migrations: &'static [Migration],
    pub is_sound: fn(&T) -> bool,
    /// Whether a value needs the version after the migrations', in which a game can be of any
    /// variant. An older tab then leaves that value alone, and still reads the others.
    pub has_variant: Option<fn(&T) -> bool>,
}

impl<T> Format<T> {
    /// A format in its first version, of which any value is sound.
    pub const fn plain(key: &'static str, part: Part) -> Self {
        Self { key, part, migrations: &[], is_sound: |_| true, has_variant: None }
    }
}

pub(super) const fn version_after(migrations: &[Migration]) -> u64 {
    migrations.len() as u64 + 1
}

pub(super) fn envelope(version: u64, data: Value) -> Value {
    let mut envelope = json!({ "version": version });
    envelope["data"] = data;
    envelope
}

/// Brings `data` from `version` to the one that `migrations` end in.
pub(super) fn migrate(
    migrations: &[Migration],
    version: Option<u64>,
    data: Value,
) -> Result<Value, Unreadable> {
    let done = version.and_then(|version| version.checked_sub(1)).ok_or(Unreadable::Damaged)?;
    let to_do = usize::try_from(done).ok().and_then(|done| migrations.get(done..));
    let mut steps = to_do.ok_or(Unreadable::Newer)?.iter();
    steps.try_fold(data, |data, step| step(data)).ok_or(Unreadable::Damaged)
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

    /// The value, and the fields of it that had to be left out.
    pub fn open(&self, mut envelope: Value) -> Result<(T, Vec<Part>), Unreadable> {
        let read = |data| serde_json::from_value(data).ok().filter(self.is_sound);
        let (version, last) = (envelope["version"].as_u64(), version_after(self.migrations));
        let has_variant = self.has_variant.is_some() && version == Some(last + 1);
        let data = envelope.get_mut("data").map(Value::take).unwrap_or_default();
        let mut data = if has_variant { data } else { migrate(self.migrations, version, data)? };
        if let Some(value) = read(data.clone()) {
            return Ok((value, Vec::new()));
        }
        let lost = drop_bad_fields(&mut data, self.part, &|field| read(field).is_some());
        Ok((read(data).ok_or(Unreadable::Damaged)?, lost))
    }

    pub fn seal(&self, data: &T) -> Value {
        let has_variant = self.has_variant.is_some_and(|has_variant| has_variant(data));
        // Only a map with keys that are not text fails, and no format has one.
        envelope(
            version_after(self.migrations) + u64::from(has_variant),
            serde_json::to_value(data).unwrap_or_default(),
        )
    }
}

/// A format, whatever its type.
pub(super) trait AnyFormat {
    fn key(&self) -> &'static str;

    fn part(&self) -> Part;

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

    fn part(&self) -> Part {
        self.part
    }

    fn renew(&self, envelope: Value) -> Result<Renewed, Unreadable> {
        let (value, lost) = self.open(envelope)?;
        Ok(Renewed { envelope: self.seal(&value), lost })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DOUBLED_THEN_RAISED: Format<u64> = Format {
        key: "number",
        part: Part::Result,
        migrations: &[
            |data| Some((data.as_u64()? * 2).into()),
            |data| Some((data.as_u64()? + 1).into()),
        ],
        is_sound: |number| *number < 100,
        has_variant: None,
    };

    #[test]
    fn a_value_takes_the_migrations_after_its_version_in_order() {
        let open = |version, data: u64| {
            DOUBLED_THEN_RAISED.open(envelope(version, data.into())).map(|it| it.0)
        };
        assert_eq!([1, 2, 3].map(|version| open(version, 10)), [Ok(21), Ok(11), Ok(10)]);
        assert_eq!(open(4, 10), Err(Unreadable::Newer));
        assert_eq!(open(0, 10), Err(Unreadable::Damaged));
        assert_eq!(open(1, 50), Err(Unreadable::Damaged));
        assert_eq!(DOUBLED_THEN_RAISED.seal(&7), envelope(3, 7.into()));
    }
}
