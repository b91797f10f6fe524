//! The results against Tilpasset, and the strength that they lead to.

use kalaha_rules::Strength;

use super::{
    import::ImportReport,
    saved_data::SavedData,
    values::{ADAPTIVE_RESULTS, SET_STRENGTH},
};
use crate::{AdaptiveResult, GameId, Timestamp, adaptive::SetStrength, finished::rank};

impl SavedData {
    /// Oldest first.
    pub fn adaptive_results(&self) -> Vec<AdaptiveResult> {
        let mut results: Vec<_> = self.read_all(&ADAPTIVE_RESULTS).map(|(_, it)| it).collect();
        results.sort_by_cached_key(|result| result.at);
        results
    }

    /// For the next game.
    pub fn strength(&self) -> Strength {
        let results = self.adaptive_results();
        let set = self.read(&SET_STRENGTH, SET_STRENGTH.key);
        match (set, results.last()) {
            (Some(set), last) if last.is_none_or(|last| last.at <= set.at) => set.strength,
            (_, Some(last)) => last.next_strength(results.len() - 1),
            _ => Strength::FIRST,
        }
    }

    pub fn set_strength(&mut self, strength: Strength, now: Timestamp) {
        // A clock that was once ahead must not outvote the player.
        let at = self.adaptive_results().last().map_or(now, |last| last.at.max(now));
        self.write(SET_STRENGTH.key, SET_STRENGTH.seal(&SetStrength { strength, at }));
    }

    pub(super) fn count_adaptive(&mut self, id: GameId, result: &AdaptiveResult) {
        let is_best = self.keep_best_adaptive(id, result);
        match self.read(&SET_STRENGTH, SET_STRENGTH.key).filter(|_| is_best) {
            Some(set) if set.strength == result.strength => {
                self.delete_after_writes(SET_STRENGTH.key);
            }
            // It was set during this game, and is for the next.
            Some(set) => self.set_strength(set.strength, result.at),
            None => {}
        }
    }

    /// Tells whether `result` was better than what the game had.
    fn keep_best_adaptive(&mut self, id: GameId, result: &AdaptiveResult) -> bool {
        let (key, rank) =
            (ADAPTIVE_RESULTS.key_of(id), |it: &AdaptiveResult| rank(it.margin, it.helped, it.at));
        let is_best = self.read(&ADAPTIVE_RESULTS, &key).is_none_or(|it| rank(result) > rank(&it));
        if is_best {
            self.write(&key, ADAPTIVE_RESULTS.seal(result));
        }
        is_best
    }

    /// The strength stays where the results have brought it.
    pub(super) fn reset_adaptive(&mut self) {
        let results: Vec<_> = self.read_all(&ADAPTIVE_RESULTS).collect();
        if !results.is_empty() {
            self.set_strength(self.strength(), 0);
        }
        results.iter().for_each(|(id, _)| self.delete(&ADAPTIVE_RESULTS.key_of(*id)));
    }

    pub(super) fn merge_adaptive(&mut self, other: &Self, report: &mut ImportReport) {
        for (id, result) in other.read_all(&ADAPTIVE_RESULTS) {
            let is_new = !self.is_counted(id);
            let count = if is_new { &mut report.results } else { &mut report.better_results };
            *count += usize::from(self.keep_best_adaptive(id, &result));
        }
        let own = self.read(&SET_STRENGTH, SET_STRENGTH.key).map(|set| set.at);
        let latest = own.max(self.adaptive_results().last().map(|last| last.at.saturating_sub(1)));
        if let Some(set) = other.read(&SET_STRENGTH, SET_STRENGTH.key)
            && Some(set.at) > latest
        {
            self.write(SET_STRENGTH.key, SET_STRENGTH.seal(&set));
        }
    }
}
