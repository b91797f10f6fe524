//! Versioned values in a store. Reading changes nothing, what cannot be read is never overwritten,
//! and what cannot be written waits its turn.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{
    format::{Format, Part, Renewed, Unreadable},
    key_value::{KeyValueStore, MemoryStore, Refused},
    values::{self, ANALYSES, PREFIX},
};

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
        let is_play = |key: &String| values::format_of(key).is_some_and(|it| it.part().is_play());
        let is_worth_keeping = |(key, envelope): (&String, &Value)| {
            is_play(key) && !envelope.is_null() && envelope["data"]["game"]["moves"] != ""
        };
        self.unsaved.iter().any(is_worth_keeping)
    }

    /// The key of every value, for [`Self::check`].
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.keys_under(PREFIX);
        keys.retain(|key| values::format_of(key).is_some());
        keys
    }

    /// Sets the value under `key` aside if it is damaged, keeps what is good in it, and notes any
    /// problem. Tells whether the key can now be written.
    pub fn check(&mut self, key: &str) -> bool {
        let (Some(format), Some(json)) = (values::format_of(key), self.store.get_json(key)) else {
            return true;
        };
        match json.or(Err(Unreadable::Damaged)).and_then(|envelope| format.renew(envelope)) {
            Ok(Renewed { lost, .. }) if lost.is_empty() => true,
            Ok(Renewed { envelope, lost }) => {
                self.set_aside(key, lost) && self.is_saved(self.store.set_json(key, &envelope))
            }
            Err(Unreadable::Damaged) => {
                let is_kept = self.set_aside(key, vec![format.part()]);
                is_kept.then(|| self.store.remove(key)).is_some()
            }
            Err(Unreadable::Newer) => {
                self.report(StorageProblem::Newer);
                false
            }
        }
    }

    /// Checks all but the collections, which can hold thousands of values.
    pub fn check_single_values(&mut self) {
        values::single_keys().for_each(|key| _ = self.check(key));
    }

    /// Writes what waits, as far as there is room. What another tab has changed meanwhile is
    /// merged with it, as a backup would be.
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

    /// A key that holds a later release's value is played from memory.
    fn put(&mut self, key: &str) -> Result<(), Refused> {
        let is_free = self.check(key);
        match self.unsaved.get(key) {
            _ if !is_free && self.is_newer(key) => return Ok(()),
            _ if !is_free => return Err(Refused),
            Some(Value::Null) | None => self.store.remove(key),
            Some(envelope) => {
                let write = || self.store.set_json(key, envelope);
                let written =
                    write().or_else(|Refused| self.drop_analyses().and_then(|()| write()));
                self.is_saved(written).then_some(()).ok_or(Refused)?;
            }
        }
        self.unsaved.remove(key);
        Ok(())
    }

    /// Makes room, if there are any.
    fn drop_analyses(&self) -> Result<(), Refused> {
        let keys = self.store.keys(ANALYSES.key);
        keys.iter().for_each(|key| self.store.remove(key));
        if keys.is_empty() { Err(Refused) } else { Ok(()) }
    }

    pub(super) fn read<T>(&self, format: &Format<T>, key: &str) -> Option<T>
    where
        T: Serialize + DeserializeOwned,
    {
        format.open(self.envelope(key)?).ok().map(|(value, _)| value)
    }

    pub(super) fn envelope(&self, key: &str) -> Option<Value> {
        self.unsaved.get(key).cloned().or_else(|| self.stored(key))
    }

    pub(super) fn stored(&self, key: &str) -> Option<Value> {
        self.store.get_json(key)?.ok()
    }

    /// Also true of a key that this release does not know.
    pub(super) fn is_newer(&self, key: &str) -> bool {
        self.stored(key).is_some_and(|envelope| match values::format_of(key) {
            Some(format) => format.renew(envelope).err() == Some(Unreadable::Newer),
            None => envelope["version"].is_u64() && !key.starts_with(SET_ASIDE),
        })
    }

    pub(super) fn write(&mut self, key: &str, envelope: Value) {
        let was_waiting = self.unsaved.insert(key.to_owned(), envelope).is_some();
        let place = was_waiting.then(|| self.queue.iter().position(|(it, _)| it == key)).flatten();
        let entry = place.map(|place| self.queue.remove(place));
        self.queue.push(entry.unwrap_or_else(|| (key.to_owned(), self.store.get(key))));
        self.save_what_waits();
    }

    /// For a value that can be done without: it never waits, and a refusal is no problem.
    pub(super) fn write_if_room(&mut self, key: &str, envelope: &Value) {
        if self.queue.is_empty() && self.check(key) {
            let _ = self.store.set_json(key, envelope);
        }
    }

    /// For a value that what was just written replaces.
    pub(super) fn delete_after_writes(&mut self, key: &str) {
        self.write(key, Value::Null);
    }

    /// At once, since it may make the room that other values wait for.
    pub(super) fn delete(&mut self, key: &str) {
        if self.unsaved.remove(key).is_some() {
            self.queue.retain(|(waiting, _)| waiting != key);
        }
        if self.check(key) {
            self.store.remove(key);
        }
    }

    pub(super) fn keys_under(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys(prefix);
        keys.retain(|key| !self.unsaved.contains_key(key));
        keys.extend(self.unsaved.keys().filter(|key| key.starts_with(prefix)).cloned());
        keys
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    /// Copies a value out of the way, and tells whether there was room.
    fn set_aside(&mut self, key: &str, lost: Vec<Part>) -> bool {
        let Some(text) = self.store.get(key) else { return true };
        self.report(StorageProblem::Damaged);
        for part in lost {
            self.damage.extend((!self.damage.contains(&part)).then_some(part));
        }
        let mut names = (1..u32::MAX).map(|number| format!("{SET_ASIDE}{number}.{key}"));
        let free = names.find(|name| self.store.get(name).is_none_or(|kept| kept == text));
        free.is_some_and(|name| self.is_saved(self.store.set(&name, &text)))
    }

    fn is_saved(&mut self, written: Result<(), Refused>) -> bool {
        written.inspect_err(|Refused| self.report(StorageProblem::NotSaving)).is_ok()
    }

    fn report(&mut self, problem: StorageProblem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}
