//! What the browser keeps between visits: one narrow handle for each kind of stored value. Their
//! keys, versions and migrations are in `kalaha_play`'s `storage/values.rs`.

mod backup;
mod games;
mod progress;
mod puzzle_notes;
mod results;
mod settings;
mod storage;

pub use backup::SavedBackup;
pub use games::SavedGames;
pub use progress::SavedProgress;
pub use puzzle_notes::SavedPuzzleNotes;
pub use results::SavedResults;
pub use settings::SavedSettings;

pub(super) fn provide() {
    let storage = storage::Storage::provide();
    SavedSettings::provide(storage);
    SavedProgress::provide(storage);
    SavedPuzzleNotes::provide(storage);
}
