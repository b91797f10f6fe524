use kalaha_present::game::NewGameWish;
use leptos::prelude::*;

/// A game that another page has asked the front page to start. It is not in the address, so that
/// neither a reload nor Back starts it again.
#[derive(Clone, Copy)]
pub struct WishedGame(StoredValue<Option<NewGameWish>>);

impl WishedGame {
    pub(super) fn provide() {
        provide_context(Self(StoredValue::new(None)));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn set(self, wish: NewGameWish) {
        self.0.set_value(Some(wish));
    }

    pub fn take(self) -> Option<NewGameWish> {
        self.0.write_value().take()
    }
}
