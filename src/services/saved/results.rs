use kalaha_play::{GameId, GameResult, SavedData};
use leptos::prelude::*;

use super::storage::Storage;

/// The counted games. There can be thousands, so they are read only while they are shown.
#[derive(Clone, Copy)]
pub struct SavedResults(Storage);

impl SavedResults {
    pub fn get() -> Self {
        Self(Storage::get())
    }

    /// Oldest first.
    pub fn all(self) -> Vec<GameResult> {
        self.0.track_games();
        self.0.read().results()
    }

    pub fn has(self, id: GameId) -> bool {
        self.0.track_games();
        self.0.read().result(id).is_some()
    }

    pub fn reset(self) {
        self.0.write(SavedData::reset_results);
        self.0.played.notify();
    }
}
