//! The values that there is one of, and that have a default.

use super::{
    saved_data::SavedData,
    values::{HOUSE_CHOICE, MISTAKES, OPTIONS, PROGRESS, PUZZLE_NOTES, SETTINGS, TABLE},
};
use crate::{HouseChoice, MistakeBook, PlayOptions, Progress, PuzzleNotes, Settings, TableOptions};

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
                data.write($format.key, $format.seal(self));
            }
        }
    )+};
}

single_values!(
    Settings: SETTINGS,
    PlayOptions: OPTIONS,
    HouseChoice: HOUSE_CHOICE,
    TableOptions: TABLE,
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
