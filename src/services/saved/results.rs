use kalaha_play::{GameId, GameResult, Names, RatingHistory, RunningScore, SavedData};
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
    pub fn of_all_variants(self) -> Vec<GameResult> {
        self.0.track_games();
        self.0.read().results()
    }

    pub fn rating(self, variant: Variant) -> RatingHistory {
        RatingHistory::of(variant, &self.of_all_variants())
    }

    /// The player's ratings before and after a counted game.
    pub fn ratings_around(self, id: GameId) -> Option<(Variant, [Strength; 2])> {
        let result = self.of(id)?;
        Some((result.variant, self.rating(result.variant).around(&result)?))
    }

    /// The adaptive opponent's, for the next game.
    pub fn strength(self, variant: Variant) -> Strength {
        self.0.track_games();
        self.0.read().strength(variant)
    }

    /// With `None`, it follows the player's rating again.
    pub fn fix_strength(self, variant: Variant, strength: Option<Strength>) {
        self.0.write(|data| data.fix_strength(variant, strength, time::now()));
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
