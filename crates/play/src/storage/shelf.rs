//! Plain strings under keys: the browser's local storage, or a stand-in.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Storage is blocked or full.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refused;

pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// A refused write leaves the old value.
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// A shelf that lasts as long as the page. Clones share their contents, as tabs do.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MemoryShelf(Rc<RefCell<BTreeMap<String, String>>>);

impl MemoryShelf {
    pub(crate) fn put(&self, key: &str, value: &str) {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
    }
}

impl Shelf for MemoryShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.put(key, value);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}
