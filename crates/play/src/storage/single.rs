//! The values that there is one of, and that have a default.

use super::{
    formats::{MISTAKES, NEXT_GAME, PROGRESS, PUZZLE_NOTES, SETTINGS, TWO_PLAYER_OPTIONS},
    saved_data::SavedData,
};
use crate::{MistakeBook, NextGame, Progress, PuzzleNotes, Settings, TwoPlayerOptions};

pub trait SingleValue: Clone + Default + PartialEq {
    /// `None` if it has never been saved.
    fn load(data: &SavedData) -> Option<Self>;

    fn save(&self, data: &mut SavedData);
}

macro_rules! single_values {
    ($($type:ty: $format:ident),+) => {$(
        impl SingleValue for $type {
            fn load(data: &SavedData) -> Option<Self> {
                data.read(&$format, $format.key)
            }

            fn save(&self, data: &mut SavedData) {
                data.write($format.key, $format.encode(self));
            }
        }
    )+};
}

single_values!(
    Settings: SETTINGS,
    NextGame: NEXT_GAME,
    TwoPlayerOptions: TWO_PLAYER_OPTIONS,
    Progress: PROGRESS,
    PuzzleNotes: PUZZLE_NOTES,
    MistakeBook: MISTAKES
);

impl SavedData {
    pub fn value<T: SingleValue>(&self) -> T {
        T::load(self).unwrap_or_default()
    }

    /// Changes what is stored now, so that another tab's change to another part of it stays. A
    /// change that changes nothing is not written.
    pub fn change<T: SingleValue>(&mut self, change: impl FnOnce(&mut T)) -> T {
        let before: T = self.value();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            after.save(self);
        }
        after
    }
}
