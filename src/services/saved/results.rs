use kalaha_play::{AdaptiveResult, GameId, GameResult, SavedData};
use kalaha_rules::Strength;
use leptos::prelude::*;

use super::storage::Storage;
use crate::platform::time;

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

    /// Those against Tilpasset, oldest first.
    pub fn adaptive(self) -> Vec<AdaptiveResult> {
        self.0.track_games();
        self.0.read().adaptive_results()
    }

    /// Tilpasset's, for the next game.
    pub fn strength(self) -> Strength {
        self.0.track_games();
        self.0.read().strength()
    }

    pub fn set_strength(self, strength: Strength) {
        self.0.write(|data| data.set_strength(strength, time::now()));
        self.0.played.notify();
    }

    pub fn has(self, id: GameId) -> bool {
        self.0.track_games();
        self.0.read().is_counted(id)
    }

    pub fn reset(self) {
        self.0.write(SavedData::reset_results);
        self.0.played.notify();
    }
}
