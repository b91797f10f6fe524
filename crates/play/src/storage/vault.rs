//! Versioned values on a shelf. Nothing that cannot be read is ever overwritten.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{MemoryShelf, Shelf};

/// The version of every stored value, and of the backup file.
pub const FORMAT_VERSION: u64 = 1;

pub(super) const SET_ASIDE: &str = "kalaha.damaged.";

/// Something that the player should be told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Trouble {
    /// Storage is blocked or full, so what happens now lasts only as long as the page.
    NotSaving,
    /// A value could not be read, and was set aside.
    Damaged,
    /// A value is from a later release, and is left as it is.
    Newer,
}

/// A key, and what a sound value under it is.
pub(super) struct Key<T> {
    pub name: String,
    pub is_sound: fn(&T) -> bool,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

enum Found<T> {
    Nothing,
    Value(T),
    Untouchable,
}

pub struct Vault {
    shelf: Box<dyn Shelf>,
    /// What could not go on the shelf.
    unsaved: MemoryShelf,
    troubles: Vec<Trouble>,
}

impl Vault {
    pub fn new(shelf: impl Shelf + 'static) -> Self {
        Self { shelf: Box::new(shelf), unsaved: MemoryShelf::default(), troubles: Vec::new() }
    }

    /// Each kind of trouble met so far, once.
    pub fn troubles(&self) -> &[Trouble] {
        &self.troubles
    }

    pub(super) fn read<T: DeserializeOwned>(&mut self, key: &Key<T>) -> Option<T> {
        if let Some(text) = self.unsaved.get(&key.name) {
            return parse(key, &text);
        }
        match self.find(key) {
            Found::Value(value) => Some(value),
            Found::Nothing | Found::Untouchable => None,
        }
    }

    pub(super) fn write<T: Serialize + DeserializeOwned>(&mut self, key: &Key<T>, data: &T) {
        let Ok(text) = serde_json::to_string(&Envelope { version: FORMAT_VERSION, data }) else {
            return self.report(Trouble::NotSaving);
        };
        let is_untouchable = matches!(self.find(key), Found::Untouchable);
        if is_untouchable || !self.shelve(&key.name, &text) {
            self.unsaved.put(&key.name, &text);
        } else {
            self.unsaved.remove(&key.name);
        }
    }

    pub(super) fn delete<T: DeserializeOwned>(&mut self, key: &Key<T>) {
        self.unsaved.remove(&key.name);
        if let Found::Value(_) = self.find(key) {
            self.shelf.remove(&key.name);
        }
    }

    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.shelf.keys(prefix);
        keys.retain(|key| self.unsaved.get(key).is_none());
        keys.extend(self.unsaved.keys(prefix));
        keys
    }

    pub(super) fn raw(&self, key: &str) -> Option<String> {
        self.shelf.get(key)
    }

    fn find<T: DeserializeOwned>(&mut self, key: &Key<T>) -> Found<T> {
        let Some(text) = self.shelf.get(&key.name) else {
            return Found::Nothing;
        };
        match parse(key, &text) {
            Some(value) => Found::Value(value),
            None if self.set_aside(&key.name, &text) => Found::Nothing,
            None => Found::Untouchable,
        }
    }

    /// Moves a value that cannot be read out of the way, and tells whether its key is now free.
    fn set_aside(&mut self, key: &str, text: &str) -> bool {
        if serde_json::from_str(text).is_ok_and(|header: Header| header.version > FORMAT_VERSION) {
            self.report(Trouble::Newer);
            return false;
        }
        self.report(Trouble::Damaged);
        let mut names = (1..u32::MAX).map(|number| format!("{SET_ASIDE}{number}.{key}"));
        let free = names.find(|name| self.shelf.get(name).is_none_or(|kept| kept == text));
        let is_kept = free.is_some_and(|name| self.shelve(&name, text));
        if is_kept {
            self.shelf.remove(key);
        }
        is_kept
    }

    fn shelve(&mut self, key: &str, text: &str) -> bool {
        let is_saved = self.shelf.set(key, text).is_ok();
        if !is_saved {
            self.report(Trouble::NotSaving);
        }
        is_saved
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}

fn parse<T: DeserializeOwned>(key: &Key<T>, text: &str) -> Option<T> {
    let Envelope { version, data } = serde_json::from_str(text).ok()?;
    (version == FORMAT_VERSION && (key.is_sound)(&data)).then_some(data)
}
