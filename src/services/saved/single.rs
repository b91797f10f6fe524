use std::ops::Deref;

use kalaha_play::{
    MistakeBook, NextGame, Progress, PuzzleNotes, Settings, SingleValue, TwoPlayerOptions,
};
use leptos::prelude::*;

use super::storage::Storage;
use crate::reactive::Derived;

pub type SavedSettings = Saved<Settings>;
pub type SavedNextGame = Saved<NextGame>;
pub type SavedTwoPlayers = Saved<TwoPlayerOptions>;
/// What the player has done in the lessons and puzzles.
pub type SavedProgress = Saved<Progress>;
pub type SavedPuzzleNotes = Saved<PuzzleNotes>;
pub type SavedMistakes = Saved<MistakeBook>;

/// A value that there is one of. It is read from storage only while something shows it.
pub struct Saved<T: Send + Sync + 'static> {
    storage: Storage,
    current: Derived<T>,
}

impl<T: Send + Sync> Clone for Saved<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Saved<T> {}

impl<T: SingleValue + Send + Sync> Saved<T> {
    pub(super) fn provide(storage: Storage) {
        let current = Derived::new(move |_| {
            storage.edited.track();
            storage.changed_elsewhere.track();
            storage.read().value()
        });
        provide_context(Self { storage, current });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn read(self) -> impl Deref<Target = T> {
        self.current.read()
    }

    pub fn current(self) -> T {
        self.read().clone()
    }

    pub fn untracked(self) -> T {
        untrack(|| self.current())
    }

    pub fn change(self, change: &dyn Fn(&mut T)) {
        self.storage.write(|data| data.change(change));
        self.storage.edited.notify();
    }
}
