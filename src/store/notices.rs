//! Messages that are not about the move at hand.

use kalaha_play::Trouble;
use leptos::prelude::*;

use crate::platform::time;

const FLASH_MILLIS: u32 = 4_000;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Notice {
    Storage(Trouble),
    EngineFailed,
    /// A link to copy by hand, where the browser would neither share nor copy it.
    Link(String),
    /// A confirmation that goes away by itself.
    Flash(&'static str),
}

#[derive(Clone, Copy)]
pub struct Notices(RwSignal<Vec<Notice>>);

impl Notices {
    pub fn provide() {
        provide_context(Self(RwSignal::default()));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn all(self) -> Vec<Notice> {
        self.0.get()
    }

    pub fn show(self, notice: Notice) {
        if self.0.read_untracked().contains(&notice) {
            return;
        }
        self.0.write().push(notice.clone());
        if matches!(notice, Notice::Flash(_)) {
            time::after(FLASH_MILLIS, move || self.dismiss(&notice));
        }
    }

    pub fn dismiss(self, notice: &Notice) {
        self.0.write().retain(|shown| shown != notice);
    }
}
