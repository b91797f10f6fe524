//! What the browser keeps between visits: one narrow handle for each kind of stored value. Their
//! keys, versions and migrations are in `kalaha_play`'s `storage/values.rs`.

mod analyses;
mod backup;
mod friends;
mod games;
mod results;
mod single;
mod storage;

pub use analyses::SavedAnalyses;
pub use backup::SavedBackup;
pub use friends::SavedFriends;
pub use games::SavedGames;
pub use results::SavedResults;
pub use single::{
    SavedHouse, SavedMistakes, SavedOptions, SavedProgress, SavedPuzzleNotes, SavedSettings,
    SavedTable,
};

pub(super) fn provide() {
    let storage = storage::Storage::provide();
    SavedSettings::provide(storage);
    SavedOptions::provide(storage);
    SavedHouse::provide(storage);
    SavedTable::provide(storage);
    SavedProgress::provide(storage);
    SavedPuzzleNotes::provide(storage);
    SavedMistakes::provide(storage);
}
