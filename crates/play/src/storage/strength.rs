//! The adaptive opponent's strength: what the results lead to, unless the player has set one.

use kalaha_rules::{Strength, Variant};

use super::{formats::SET_STRENGTH, saved_data::SavedData};
use crate::{GameResult, SetStrength, Timestamp, next_strength};

impl SavedData {
    /// The strength for the next game. Each variant has its own, which starts from the standard
    /// game's.
    pub fn strength(&self, variant: Variant) -> Strength {
        let mut results = self.adaptive_results();
        results.retain(|result| result.variant == variant);
        let last = results.last();
        if let Some(set) = self.set_by_hand()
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

    pub fn set_strength(&mut self, strength: Strength, now: Timestamp) {
        // A clock that was once ahead must not outvote the player.
        let at = self.adaptive_results().last().map_or(now, |last| last.at.max(now));
        self.write(SET_STRENGTH.key, SET_STRENGTH.encode(&SetStrength { strength, at }));
    }

    fn set_by_hand(&self) -> Option<SetStrength> {
        self.read(&SET_STRENGTH, SET_STRENGTH.key)
    }

    /// Oldest first.
    fn adaptive_results(&self) -> Vec<GameResult> {
        let mut results = self.results();
        results.retain(|result| result.computer.strength().is_some());
        results
    }

    pub(super) fn note_strength_played(&mut self, result: &GameResult) {
        let Some(played) = result.computer.strength() else { return };
        match self.set_by_hand() {
            Some(set) if set.strength == played => self.delete_after_writes(SET_STRENGTH.key),
            // It was set during this game, and is meant for the next.
            Some(set) => self.set_strength(set.strength, result.at),
            None => {}
        }
    }

    /// Keeps the strength where the latest results have brought it, so that they can be deleted.
    pub(super) fn pin_strength(&mut self) {
        if let Some(last) = self.adaptive_results().last() {
            self.set_strength(self.strength(last.variant), 0);
        }
    }

    pub(super) fn merge_strength(&mut self, other: &Self) {
        let own = self.set_by_hand().map(|set| set.at);
        let played = self.adaptive_results().last().map(|last| last.at.saturating_sub(1));
        if let Some(set) = other.set_by_hand()
            && Some(set.at) > own.max(played)
        {
            self.write(SET_STRENGTH.key, SET_STRENGTH.encode(&set));
        }
    }
}
