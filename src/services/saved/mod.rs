//! What the browser keeps between visits: one narrow handle for each kind of stored value. Their
//! keys and versions are in `kalaha_play`'s `storage/formats.rs`.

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
    SavedMistakes, SavedNextGame, SavedProgress, SavedPuzzleNotes, SavedSettings, SavedTwoPlayers,
};

pub(super) fn provide() {
    let storage = storage::Storage::provide();
    SavedSettings::provide(storage);
    SavedNextGame::provide(storage);
    SavedTwoPlayers::provide(storage);
    SavedProgress::provide(storage);
    SavedPuzzleNotes::provide(storage);
    SavedMistakes::provide(storage);
}
