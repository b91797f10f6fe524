//! The results against Tilpasset, and the strength that they lead to.

use kalaha_rules::{Strength, Variant};

use super::{
    import::ImportReport,
    saved_data::SavedData,
    values::{ADAPTIVE_RESULTS, SET_STRENGTH},
};
use crate::{AdaptiveResult, GameId, Timestamp, adaptive::SetStrength, finished::rank};

impl SavedData {
    /// Those of the standard game, oldest first.
    pub fn adaptive_results(&self) -> Vec<AdaptiveResult> {
        let mut results: Vec<_> = self.read_all(&ADAPTIVE_RESULTS).map(|(_, it)| it).collect();
        results.sort_by_cached_key(|result| result.at);
        results
    }

    /// For the next standard game.
    pub fn strength(&self) -> Strength {
        self.strength_in(Variant::STANDARD)
    }

    /// Each variant has its own, which starts from the standard game's.
    pub fn strength_in(&self, variant: Variant) -> Strength {
        let results = self.adaptive_results_in(variant);
        let set = self.read(&SET_STRENGTH, SET_STRENGTH.key);
        match (set, results.last()) {
            (Some(set), last) if last.is_none_or(|last| last.at <= set.at) => set.strength,
            (_, Some(last)) => last.next_strength(results.len() - 1),
            _ if variant == Variant::STANDARD => Strength::FIRST,
            _ => self.strength(),
        }
    }

    pub fn set_strength(&mut self, strength: Strength, now: Timestamp) {
        // A clock that was once ahead must not outvote the player.
        let at = self.last_adaptive_game().map_or(now, |(at, _)| at.max(now));
        self.write(SET_STRENGTH.key, SET_STRENGTH.seal(&SetStrength { strength, at }));
    }

    fn last_adaptive_game(&self) -> Option<(Timestamp, Variant)> {
        let last = |variant| Some((self.adaptive_results_in(variant).last()?.at, variant));
        self.house_variants().into_iter().chain([Variant::STANDARD]).filter_map(last).max()
    }

    pub(super) fn note_strength_played(&mut self, strength: Strength, at: Timestamp) {
        match self.read(&SET_STRENGTH, SET_STRENGTH.key) {
            Some(set) if set.strength == strength => self.delete_after_writes(SET_STRENGTH.key),
            // It was set during this game, and is for the next.
            Some(set) => self.set_strength(set.strength, at),
            None => {}
        }
    }

    /// Tells whether `result` was better than what the game had.
    pub(super) fn keep_best_adaptive(&mut self, id: GameId, result: &AdaptiveResult) -> bool {
        let (key, rank) =
            (ADAPTIVE_RESULTS.key_of(id), |it: &AdaptiveResult| rank(it.margin, it.helped, it.at));
        let is_best = self.read(&ADAPTIVE_RESULTS, &key).is_none_or(|it| rank(result) > rank(&it));
        if is_best {
            self.write(&key, ADAPTIVE_RESULTS.seal(result));
        }
        is_best
    }

    /// Keeps the strength where the latest results have brought it, so that they can be deleted.
    pub(super) fn pin_strength(&mut self) {
        if let Some((_, variant)) = self.last_adaptive_game() {
            self.set_strength(self.strength_in(variant), 0);
        }
    }

    pub(super) fn merge_adaptive(&mut self, other: &Self, report: &mut ImportReport) {
        for (id, result) in other.read_all(&ADAPTIVE_RESULTS) {
            let count = report.results_count(self.is_counted(id));
            *count += usize::from(self.keep_best_adaptive(id, &result));
        }
        let own = self.read(&SET_STRENGTH, SET_STRENGTH.key).map(|set| set.at);
        let latest = own.max(self.last_adaptive_game().map(|(at, _)| at.saturating_sub(1)));
        if let Some(set) = other.read(&SET_STRENGTH, SET_STRENGTH.key)
            && Some(set.at) > latest
        {
            self.write(SET_STRENGTH.key, SET_STRENGTH.seal(&set));
        }
    }
}
