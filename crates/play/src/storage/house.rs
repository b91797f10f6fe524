//! The results of each variant. Those of the standard game keep their own keys.

use kalaha_rules::{Setup, Variant};

use super::{import::ImportReport, saved_data::SavedData, values::HOUSE_RESULTS};
use crate::{AdaptiveResult, GameId, GameResult, HouseChoice, house::HouseResult};

impl SavedData {
    /// How the next game starts, unless it follows one with other stones.
    pub fn setup(&self) -> Setup {
        let choice: HouseChoice = self.value();
        let stones = choice.stones.unwrap_or(self.defaults().stones.into());
        Setup { variant: choice.variant(), stones }
    }

    /// The variants other than the standard game that have results, the latest played first.
    pub fn house_variants(&self) -> Vec<Variant> {
        let mut variants = Vec::new();
        for HouseResult { variant, .. } in self.house_results().into_iter().rev() {
            variants.extend((!variants.contains(&variant)).then_some(variant));
        }
        variants
    }

    /// Every counted game of `variant` against one of the four levels, oldest first.
    pub fn results_in(&self, variant: Variant) -> Vec<GameResult> {
        if variant == Variant::STANDARD {
            return self.results();
        }
        let is_wanted = |it: &HouseResult| it.variant == variant && it.adaptive().is_none();
        self.house_results().into_iter().filter(is_wanted).map(HouseResult::plain).collect()
    }

    /// Those against Tilpasset, oldest first.
    pub fn adaptive_results_in(&self, variant: Variant) -> Vec<AdaptiveResult> {
        if variant == Variant::STANDARD {
            return self.adaptive_results();
        }
        let results = self.house_results().into_iter().filter(|it| it.variant == variant);
        results.filter_map(HouseResult::adaptive).collect()
    }

    /// The variant that the game counts in, if it has a result.
    pub fn counted_in(&self, id: GameId) -> Option<Variant> {
        let house = self.house_result(id).map(|result| result.variant);
        house.or_else(|| self.is_counted(id).then_some(Variant::STANDARD))
    }

    pub(super) fn house_result(&self, id: GameId) -> Option<HouseResult> {
        self.read(&HOUSE_RESULTS, &HOUSE_RESULTS.key_of(id))
    }

    /// Oldest first.
    fn house_results(&self) -> Vec<HouseResult> {
        let mut results: Vec<_> = self.read_all(&HOUSE_RESULTS).map(|(_, it)| it).collect();
        results.sort_by_cached_key(|result| result.at);
        results
    }

    /// Tells whether `result` was better than what the game had.
    pub(super) fn keep_best_house_result(&mut self, id: GameId, result: &HouseResult) -> bool {
        let is_best = self.house_result(id).is_none_or(|kept| result.plain().beats(&kept.plain()));
        if is_best {
            self.write(&HOUSE_RESULTS.key_of(id), HOUSE_RESULTS.seal(result));
        }
        is_best
    }

    pub(super) fn merge_house_results(&mut self, other: &Self, report: &mut ImportReport) {
        for (id, result) in other.read_all(&HOUSE_RESULTS) {
            let count = report.results_count(self.is_counted(id));
            *count += usize::from(self.keep_best_house_result(id, &result));
        }
    }
}
