//! The results of the games against the computer. Totals are derived from them.

use kalaha_rules::Variant;

use super::{formats::RESULTS, report::ImportReport, saved_data::SavedData};
use crate::{GameId, GameResult};

impl SavedData {
    pub fn result(&self, id: GameId) -> Option<GameResult> {
        self.read(&RESULTS, &RESULTS.key_of(id))
    }

    /// Every counted game, oldest first.
    pub fn results(&self) -> Vec<GameResult> {
        let mut results: Vec<_> = self.read_all(&RESULTS).map(|(_, result)| result).collect();
        results.sort_by_cached_key(|result| result.at);
        results
    }

    /// It reads none of them.
    pub fn result_count(&self) -> usize {
        self.keys_under(RESULTS.key).len()
    }

    /// The variants that have results, the latest played first.
    pub fn played_variants(&self) -> Vec<Variant> {
        let mut variants = Vec::new();
        for result in self.results().into_iter().rev() {
            if !variants.contains(&result.variant) {
                variants.push(result.variant);
            }
        }
        variants
    }

    /// The rating and the ladder's stars go with them. The finished games are kept.
    pub fn reset_results(&mut self) {
        self.forget_overtaken_strengths();
        for key in self.keys_under(RESULTS.key) {
            self.delete(&key);
        }
        self.save_what_waits();
    }

    /// Tells whether `result` was better than what the game had.
    pub(super) fn keep_best_result(&mut self, id: GameId, result: &GameResult) -> bool {
        let is_best = self.result(id).is_none_or(|kept| result.beats(&kept));
        if is_best {
            self.write(&RESULTS.key_of(id), RESULTS.encode(result));
        }
        is_best
    }

    pub(super) fn merge_results(&mut self, other: &Self, report: &mut ImportReport) {
        for (id, result) in other.read_all(&RESULTS) {
            let had_result = self.result(id).is_some();
            match self.keep_best_result(id, &result) {
                true if had_result => report.better_results += 1,
                true => report.results += 1,
                false => {}
            }
        }
    }
}
