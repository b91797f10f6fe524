//! Versioned values in a store. Reading changes nothing, what cannot be read is never overwritten,
//! and what cannot be written is kept in memory and tried again.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{
    format::{AnyFormat, Format, Part, Renewed, Unreadable},
    formats::{self, ANALYSES, PREFIX},
    key_value::{KeyValueStore, MemoryStore, Refused},
};
use crate::{GameId, migrate};

pub(super) const SET_ASIDE: &str = "kalaha.damaged.";

/// Something that the player should be told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum StorageProblem {
    /// Storage is blocked or full, so what happens now lasts only as long as the page.
    NotSaving,
    /// A value could not be read, and was set aside.
    Damaged,
    /// A value is from a later release, and is left as it is.
    Newer,
}

pub struct SavedData {
    store: Box<dyn KeyValueStore>,
    /// What is not in the store yet. `null` is a value that is to be deleted.
    unsaved: Map<String, Value>,
    /// The keys to write, each with the text that it then had. They go in order, since a game may
    /// be overwritten only once its result, or its copy, is safe.
    queue: Vec<(String, Option<String>)>,
    problems: Vec<StorageProblem>,
    damage: Vec<Part>,
}

/// `key`, and the keys that earlier releases had for its value.
fn sources(key: &str) -> impl Iterator<Item = String> + use<> {
    [key.to_owned()].into_iter().chain(migrate::former_keys(key))
}

impl SavedData {
    pub fn new(store: impl KeyValueStore + 'static) -> Self {
        let (queue, problems, damage) = Default::default();
        Self { store: Box::new(store), unsaved: Map::new(), queue, problems, damage }
    }

    /// Values that are in no store, to be read like those that are.
    pub(super) fn holding(values: Map<String, Value>) -> Self {
        Self { unsaved: values, ..Self::new(MemoryStore::default()) }
    }

    /// Each kind of problem met so far, once. `NotSaving` goes when all has been written.
    pub fn problems(&self) -> &[StorageProblem] {
        &self.problems
    }

    /// What has been set aside.
    pub fn damage(&self) -> &[Part] {
        &self.damage
    }

    /// Whether leaving the page would lose a game, a result or progress.
    pub fn has_unsaved_play(&self) -> bool {
        let is_worth_keeping = |(key, envelope): (&String, &Value)| {
            let (part, data) = (formats::format_of(key).map(AnyFormat::part), &envelope["data"]);
            let is_untouched =
                part == Some(Part::Game) && data["game"]["moves"] == "" && data["undone"].is_null();
            part.is_some_and(Part::is_play) && !envelope.is_null() && !is_untouched
        };
        self.unsaved.iter().any(is_worth_keeping)
    }

    /// The key of every value, for [`Self::check`].
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.keys_under(PREFIX);
        keys.retain(|key| formats::format_of(key).is_some());
        keys
    }

    /// Sets the value under `key` aside if it is damaged, keeps what is good in it, and notes any
    /// problem. Tells whether the key can now be written.
    pub fn check(&mut self, key: &str) -> bool {
        let key = migrate::current_key(key);
        let Some(format) = formats::format_of(&key) else { return true };
        let mut has_lost_fields = false;
        for source in sources(&key) {
            let Some(json) = self.store.get_json(&source) else { continue };
            match format.renew(migrate::upgrade(&source, json.unwrap_or_default())) {
                Ok(Renewed { lost, .. }) if lost.is_empty() => {}
                Ok(Renewed { lost, .. }) => {
                    if !self.set_aside(&source, lost) {
                        return false;
                    }
                    has_lost_fields = true;
                }
                Err(Unreadable::Damaged) => {
                    if !self.set_aside(&source, vec![format.part()]) {
                        return false;
                    }
                    self.store.remove(&source);
                }
                Err(Unreadable::Newer) => {
                    self.report(StorageProblem::Newer);
                    return false;
                }
            }
        }
        if has_lost_fields && let Some(Ok(rest)) = self.stored(&key).map(|it| format.renew(it)) {
            return self.is_saved(self.store_value(&key, &rest.envelope));
        }
        true
    }

    /// Checks all but the collections, which can hold thousands of values.
    pub fn check_single_values(&mut self) {
        for key in formats::single_keys() {
            self.check(key);
        }
    }

    /// Writes the values that wait, as far as there is room. If another tab has changed one of
    /// them meanwhile, the two are merged as a backup would be.
    pub fn save_what_waits(&mut self) {
        let mut overtaken = Map::new();
        let mut written = 0;
        while let Some((key, earlier)) = self.queue.get(written).cloned() {
            if self.store.get(&key) != earlier {
                overtaken.extend(self.unsaved.remove_entry(&key));
            } else if self.put(&key).is_err() {
                break;
            }
            written += 1;
        }
        self.queue.drain(..written);
        if self.queue.is_empty() && written > 0 {
            self.problems.retain(|problem| *problem != StorageProblem::NotSaving);
        }
        if !overtaken.is_empty() {
            self.merge(&Self::holding(overtaken), 0, &mut Default::default());
        }
    }

    /// Moves one value from memory to the store. It stays in memory for good if a later release
    /// has its key.
    fn put(&mut self, key: &str) -> Result<(), Refused> {
        if !self.check(key) {
            return if self.is_newer(key) { Ok(()) } else { Err(Refused) };
        }
        match self.unsaved.get(key) {
            Some(Value::Null) | None => self.remove_value(key),
            Some(envelope) => {
                let mut written = self.store_value(key, envelope);
                if written.is_err() && self.drop_analyses() {
                    written = self.store_value(key, envelope);
                }
                if !self.is_saved(written) {
                    return Err(Refused);
                }
            }
        }
        self.unsaved.remove(key);
        Ok(())
    }

    /// The former keys go only once the value is safe under its own.
    fn store_value(&self, key: &str, envelope: &Value) -> Result<(), Refused> {
        self.store.set_json(key, envelope)?;
        for former in migrate::former_keys(key) {
            self.store.remove(&former);
        }
        Ok(())
    }

    fn remove_value(&self, key: &str) {
        for source in sources(key) {
            self.store.remove(&source);
        }
    }

    /// Makes room by deleting what can be made again, and tells whether there was any.
    fn drop_analyses(&self) -> bool {
        let keys = self.store.keys(ANALYSES.key);
        for key in &keys {
            self.store.remove(key);
        }
        !keys.is_empty()
    }

    /// Every readable value of a collection, with its id.
    pub(super) fn read_all<T>(&self, format: &Format<T>) -> impl Iterator<Item = (GameId, T)>
    where
        T: Serialize + DeserializeOwned,
    {
        self.envelopes(format).filter_map(|(id, envelope)| Some((id, format.value(envelope)?)))
    }

    /// The same before they are decoded, which for a game means that it is replayed.
    pub(super) fn envelopes(
        &self,
        format: &dyn AnyFormat,
    ) -> impl Iterator<Item = (GameId, Value)> {
        let keys = self.keys_under(format.key()).into_iter();
        keys.filter_map(move |key| Some((format.id_in(&key)?, self.envelope(&key)?)))
    }

    pub(super) fn read<T>(&self, format: &Format<T>, key: &str) -> Option<T>
    where
        T: Serialize + DeserializeOwned,
    {
        format.value(self.envelope(key)?)
    }

    pub(super) fn envelope(&self, key: &str) -> Option<Value> {
        self.unsaved.get(key).cloned().or_else(|| self.stored(key))
    }

    /// What the store has for `key`, upgraded to today's version.
    pub(super) fn stored(&self, key: &str) -> Option<Value> {
        migrate::read(key, &|key| self.store.get_json(key)?.ok())
    }

    /// Also true of a key that this release does not know.
    pub(super) fn is_newer(&self, key: &str) -> bool {
        self.stored(key).is_some_and(|envelope| match formats::format_of(key) {
            Some(format) => format.renew(envelope).err() == Some(Unreadable::Newer),
            None => envelope["version"].is_u64() && !key.starts_with(SET_ASIDE),
        })
    }

    pub(super) fn write(&mut self, key: &str, envelope: Value) {
        self.unsaved.insert(key.to_owned(), envelope);
        let entry = match self.queue.iter().position(|(waiting, _)| waiting == key) {
            Some(place) => self.queue.remove(place),
            None => (key.to_owned(), self.store.get(key)),
        };
        self.queue.push(entry);
        self.save_what_waits();
    }

    /// Writes a value that can be made again. If storage refuses it, it is dropped without a
    /// warning.
    pub(super) fn write_if_room(&mut self, key: &str, envelope: &Value) {
        if self.queue.is_empty() && self.check(key) {
            let _ = self.store_value(key, envelope);
        }
    }

    /// Deletes a value once the writes before it, which replace it, have succeeded.
    pub(super) fn delete_after_writes(&mut self, key: &str) {
        self.write(key, Value::Null);
    }

    /// Deletes a value at once, since that may make the room that other values wait for.
    pub(super) fn delete(&mut self, key: &str) {
        if self.unsaved.remove(key).is_some() {
            self.queue.retain(|(waiting, _)| waiting != key);
        }
        if self.check(key) {
            self.remove_value(key);
        }
    }

    /// `wanted`, or another key if the collection has a value under that.
    pub(super) fn free_key(&self, collection: &dyn AnyFormat, mut wanted: GameId) -> GameId {
        while self
            .envelope(&format!("{}{wanted}", collection.key()))
            .is_some_and(|it| !it.is_null())
        {
            wanted = wanted.next_key();
        }
        wanted
    }

    /// Today's key for each value that starts with `prefix`, in order.
    pub(super) fn keys_under(&self, prefix: &str) -> Vec<String> {
        let stored = sources(prefix).flat_map(|prefix| self.store.keys(&prefix));
        let unsaved = self.unsaved.keys().filter(|key| key.starts_with(prefix)).cloned();
        // JSON's map serves as the set, since the download holds its code already.
        let mut keys = Map::new();
        for key in stored.chain(unsaved) {
            keys.insert(migrate::current_key(&key), Value::Null);
        }
        keys.into_iter().map(|(key, _)| key).collect()
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    /// Copies a value out of the way, and tells whether there was room.
    fn set_aside(&mut self, key: &str, lost: Vec<Part>) -> bool {
        let Some(text) = self.store.get(key) else { return true };
        self.report(StorageProblem::Damaged);
        for part in lost {
            if !self.damage.contains(&part) {
                self.damage.push(part);
            }
        }
        let mut names = (1..u32::MAX).map(|number| format!("{SET_ASIDE}{number}.{key}"));
        let is_free = |name: &String| self.store.get(name).is_none_or(|kept| kept == text);
        let Some(name) = names.find(is_free) else { return false };
        self.is_saved(self.store.set(&name, &text))
    }

    fn is_saved(&mut self, written: Result<(), Refused>) -> bool {
        if written.is_err() {
            self.report(StorageProblem::NotSaving);
        }
        written.is_ok()
    }

    fn report(&mut self, problem: StorageProblem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}
