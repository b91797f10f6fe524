//! The adaptive opponent's strength: what the results lead to, unless the player has set one.

use kalaha_rules::{Strength, Variant};

use super::{formats::SET_STRENGTHS, saved_data::SavedData};
use crate::{GameResult, SetStrength, Timestamp, next_strength};

impl SavedData {
    /// The strength for the next game. Each variant has its own, which starts from the standard
    /// game's.
    pub fn strength(&self, variant: Variant) -> Strength {
        let results = self.adaptive_results(variant);
        let last = results.last();
        if let Some(set) = self.set_for(variant)
            && last.is_none_or(|last| last.at <= set.at)
        {
            return set.strength;
        }
        match last.and_then(|last| next_strength(last, results.len() - 1)) {
            Some(strength) => strength,
            None if variant == Variant::STANDARD => Strength::FIRST,
            None => self.strength(Variant::STANDARD),
        }
    }

    pub fn set_strength(&mut self, variant: Variant, strength: Strength, now: Timestamp) {
        // A clock that was once ahead must not outvote the player.
        let at = self.adaptive_results(variant).last().map_or(now, |last| last.at.max(now));
        self.replace_set(variant, Some(SetStrength { variant, strength, at }));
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
        results.retain(|it| it.variant == variant && it.computer.strength().is_some());
        results
    }

    pub(super) fn note_strength_played(&mut self, result: &GameResult) {
        let Some(played) = result.computer.strength() else { return };
        match self.set_for(result.variant) {
            Some(set) if set.strength == played => self.replace_set(set.variant, None),
            // It was set during this game, and is meant for the next.
            Some(set) => self.set_strength(set.variant, set.strength, result.at),
            None => {}
        }
    }

    /// Keeps each strength where its results have brought it, so that they can be deleted.
    pub(super) fn pin_strengths(&mut self) {
        for variant in self.played_variants() {
            if !self.adaptive_results(variant).is_empty() {
                let set_at = self.set_for(variant).map_or(0, |set| set.at);
                self.set_strength(variant, self.strength(variant), set_at);
            }
        }
    }

    pub(super) fn merge_strengths(&mut self, other: &Self) {
        let results = self.results();
        for set in other.set_strengths() {
            let counts =
                |it: &&GameResult| it.variant == set.variant && it.computer.strength().is_some();
            let played = results.iter().rfind(counts).map(|last| last.at.saturating_sub(1));
            if Some(set.at) > self.set_for(set.variant).map(|own| own.at).max(played) {
                self.replace_set(set.variant, Some(set));
            }
        }
    }
}
