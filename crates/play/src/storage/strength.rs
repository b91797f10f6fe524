//! The adaptive opponent's strength: the player's rating, unless the player has set one.

use kalaha_rules::{Strength, Variant};

use super::{formats::SET_STRENGTHS, saved_data::SavedData};
use crate::{GameResult, RatingHistory, SetStrength, Timestamp};

impl SavedData {
    pub fn rating(&self, variant: Variant) -> RatingHistory {
        RatingHistory::of(variant, &self.results())
    }

    /// The strength for the next game.
    pub fn strength(&self, variant: Variant) -> Strength {
        self.fixed_strength(variant).unwrap_or_else(|| self.rating(variant).now())
    }

    /// A strength that was set holds until the adaptive opponent has played at another. So one that
    /// comes back with an old backup does not.
    pub fn fixed_strength(&self, variant: Variant) -> Option<Strength> {
        let set = self.set_for(variant)?;
        let is_overtaken =
            |it: &GameResult| it.at > set.at && it.computer.strength() != set.strength;
        (!self.adaptive_results(variant).iter().any(is_overtaken)).then_some(set.strength)
    }

    /// With `None`, the adaptive opponent follows the rating again.
    pub fn fix_strength(&mut self, variant: Variant, strength: Option<Strength>, now: Timestamp) {
        // A clock that was once ahead must not outvote the player.
        let at = self.adaptive_results(variant).last().map_or(now, |last| last.at.max(now));
        self.replace_set(variant, strength.map(|strength| SetStrength { variant, strength, at }));
    }

    fn set_strengths(&self) -> Vec<SetStrength> {
        self.read(&SET_STRENGTHS, SET_STRENGTHS.key).unwrap_or_default()
    }

    fn set_for(&self, variant: Variant) -> Option<SetStrength> {
        self.set_strengths().into_iter().find(|set| set.variant == variant)
    }

    fn replace_set(&mut self, variant: Variant, new: Option<SetStrength>) {
        let mut all = self.set_strengths();
        all.retain(|set| set.variant != variant);
        all.extend(new);
        self.write(SET_STRENGTHS.key, SET_STRENGTHS.encode(&all));
    }

    /// Oldest first.
    fn adaptive_results(&self, variant: Variant) -> Vec<GameResult> {
        let mut results = self.results();
        results.retain(|it| it.variant == variant && it.computer.is_adaptive());
        results
    }

    /// A strength that no longer holds would come back if the results were deleted.
    pub(super) fn forget_overtaken_strengths(&mut self) {
        for SetStrength { variant, .. } in self.set_strengths() {
            if self.fixed_strength(variant).is_none() {
                self.replace_set(variant, None);
            }
        }
    }

    pub(super) fn merge_strengths(&mut self, other: &Self) {
        for set in other.set_strengths() {
            if Some(set.at) > self.set_for(set.variant).map(|own| own.at) {
                self.replace_set(set.variant, Some(set));
            }
        }
    }
}
