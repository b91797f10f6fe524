//! Messages that are not about the move at hand.

use kalaha_play::StorageProblem;
use leptos::prelude::*;

use crate::platform::time;

const FLASH_MILLIS: u32 = 4_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Storage(StorageProblem),
    EngineFailed,
    /// A link to copy by hand, where the browser would neither share nor copy it.
    Link(String),
    /// A confirmation that goes away by itself.
    Flash(&'static str),
}

#[derive(Clone, Copy)]
pub struct Notices(RwSignal<Vec<Option<Notice>>>);

impl Notices {
    pub(super) fn provide() {
        provide_context(Self(RwSignal::default()));
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// A dismissed notice leaves its place empty, so that the others keep their elements, and
    /// are not read aloud again.
    pub fn places(self) -> Vec<Option<Notice>> {
        self.0.get()
    }

    pub fn show(self, notice: Notice) {
        let place = Some(notice.clone());
        if self.0.read_untracked().contains(&place) {
            return;
        }
        self.0.write().push(place);
        if matches!(notice, Notice::Flash(_)) {
            time::after(FLASH_MILLIS, move || self.dismiss(&notice));
        }
    }

    pub fn dismiss(self, notice: &Notice) {
        let mut places = self.0.write();
        places.iter_mut().for_each(|place| _ = place.take_if(|shown| shown == notice));
        while places.pop_if(|place| place.is_none()).is_some() {}
    }
}
