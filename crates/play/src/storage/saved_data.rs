//! Versioned values in a store. Reading changes nothing, and what cannot be read is never
//! overwritten.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{
    format::{Format, Unreadable},
    key_value::{KeyValueStore, MemoryStore, Refused},
    values::{self, PREFIX},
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
    /// What could not go in the store.
    unsaved: Map<String, Value>,
    problems: Vec<StorageProblem>,
}

impl SavedData {
    pub fn new(store: impl KeyValueStore + 'static) -> Self {
        Self { store: Box::new(store), unsaved: Map::new(), problems: Vec::new() }
    }

    /// Values that are in no store, to be read like those that are.
    pub(super) fn holding(values: Map<String, Value>) -> Self {
        Self { unsaved: values, ..Self::new(MemoryStore::default()) }
    }

    /// Each kind of problem met so far, once.
    pub fn problems(&self) -> &[StorageProblem] {
        &self.problems
    }

    /// The key of every value, for [`Self::check`].
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.keys_under(PREFIX);
        keys.retain(|key| values::format_of(key).is_some());
        keys
    }

    /// Sets the value under `key` aside if it is damaged, and notes any problem with it. Tells
    /// whether the key can now be written.
    pub fn check(&mut self, key: &str) -> bool {
        let (Some(format), Some(json)) = (values::format_of(key), self.store.get_json(key)) else {
            return true;
        };
        match json.or(Err(Unreadable::Damaged)).and_then(|envelope| format.renew(envelope)) {
            Ok(_) => true,
            Err(Unreadable::Damaged) => self.set_aside(key),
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

    pub(super) fn read<T>(&self, format: &Format<T>, key: &str) -> Option<T>
    where
        T: Serialize + DeserializeOwned,
    {
        format.open(self.envelope(key)?).ok()
    }

    pub(super) fn envelope(&self, key: &str) -> Option<Value> {
        self.unsaved.get(key).cloned().or_else(|| self.store.get_json(key)?.ok())
    }

    pub(super) fn write(&mut self, key: &str, envelope: Value) {
        if self.check(key) && self.is_saved(self.store.set_json(key, &envelope)) {
            self.unsaved.remove(key);
        } else {
            self.unsaved.insert(key.to_owned(), envelope);
        }
    }

    pub(super) fn delete(&mut self, key: &str) {
        self.unsaved.remove(key);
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

    /// Moves a value out of the way, and tells whether its key is now free.
    fn set_aside(&mut self, key: &str) -> bool {
        let Some(text) = self.store.get(key) else { return true };
        self.report(StorageProblem::Damaged);
        let mut names = (1..u32::MAX).map(|number| format!("{SET_ASIDE}{number}.{key}"));
        let free = names.find(|name| self.store.get(name).is_none_or(|kept| kept == text));
        let is_kept = free.is_some_and(|name| self.is_saved(self.store.set(&name, &text)));
        if is_kept {
            self.store.remove(key);
        }
        is_kept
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
