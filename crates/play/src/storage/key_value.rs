//! Text under keys: the browser's local storage, or a stand-in.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use serde_json::Value;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("storage is blocked or full")]
pub struct Refused;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the stored text is not JSON")]
pub struct NotJson;

/// Values go in and out as JSON. Plain text is for what is too damaged for that.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    /// A refused write leaves the old value.
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;

    fn get_json(&self, key: &str) -> Option<Result<Value, NotJson>> {
        Some(serde_json::from_str(&self.get(key)?).or(Err(NotJson)))
    }

    fn set_json(&self, key: &str, value: &Value) -> Result<(), Refused> {
        self.set(key, &serde_json::to_string(value).or(Err(Refused))?)
    }
}

/// A store that lasts as long as the page. Clones share their contents, as tabs do.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MemoryStore(Rc<RefCell<BTreeMap<String, Value>>>);

impl KeyValueStore for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key)?.as_str().map(str::to_owned)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.0.borrow_mut().insert(key.to_owned(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}
