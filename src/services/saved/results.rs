use kalaha_play::{GameId, GameResult, Names, RunningScore, SavedData};
use kalaha_rules::{Strength, Variant};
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
    pub fn all(self, variant: Variant) -> Vec<GameResult> {
        self.0.track_games();
        self.0.read().results().into_iter().filter(|it| it.variant == variant).collect()
    }

    /// The adaptive opponent's, for the next game.
    pub fn strength(self, variant: Variant) -> Strength {
        self.0.track_games();
        self.0.read().strength(variant)
    }

    pub fn set_strength(self, variant: Variant, strength: Strength) {
        self.0.write(|data| data.set_strength(variant, strength, time::now()));
        self.0.played.notify();
    }

    pub fn count(self) -> usize {
        self.0.read().result_count()
    }

    pub fn of(self, id: GameId) -> Option<GameResult> {
        self.0.track_games();
        self.0.read().result(id)
    }

    /// The variants that have results, the latest played first.
    pub fn variants(self) -> Vec<Variant> {
        self.0.track_games();
        self.0.read().played_variants()
    }

    pub fn running_score(self, names: Names) -> RunningScore {
        self.0.track_games();
        self.0.read().running_score(names)
    }

    pub fn reset_running_score(self, names: Names) {
        self.0.write(|data| data.reset_running_score(names));
        self.0.played.notify();
    }

    pub fn reset(self) {
        self.0.write(SavedData::reset_results);
        self.0.played.notify();
    }
}
