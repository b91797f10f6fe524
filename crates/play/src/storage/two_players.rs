//! The results of two people at one device.

use super::{
    format::Part, formats::TWO_PLAYER_RESULTS, report::ImportReport, saved_data::SavedData,
    single::SingleValue,
};
use crate::{GameId, Names, RunningScore, TwoPlayerOptions, TwoPlayerResult};

impl SavedData {
    pub fn running_score(&self, names: Names) -> RunningScore {
        let winners = self.read_all(&TWO_PLAYER_RESULTS).filter_map(|(_, it)| it.between(names));
        winners.fold(RunningScore::default(), RunningScore::after)
    }

    pub fn reset_running_score(&mut self, names: Names) {
        for (id, result) in self.read_all(&TWO_PLAYER_RESULTS).collect::<Vec<_>>() {
            if result.between(names).is_some() {
                self.delete(&TWO_PLAYER_RESULTS.key_of(id));
            }
        }
    }

    /// A game that is finished again, after *Undo*, counts with its latest end.
    pub(super) fn keep_two_player_result(&mut self, id: GameId, result: &TwoPlayerResult) -> bool {
        let key = TWO_PLAYER_RESULTS.key_of(id);
        let is_new = self
            .read(&TWO_PLAYER_RESULTS, &key)
            .is_none_or(|it| it != *result && it.at <= result.at);
        if is_new {
            self.write(&key, TWO_PLAYER_RESULTS.encode(result));
        }
        is_new
    }

    pub(super) fn merge_two_players(&mut self, other: &Self, report: &mut ImportReport) {
        for (id, result) in other.read_all(&TWO_PLAYER_RESULTS) {
            if self.keep_two_player_result(id, &result) {
                report.results += 1;
            }
        }
        let Some(theirs) = TwoPlayerOptions::load(other) else { return };
        let own: TwoPlayerOptions = self.value();
        let merged = self.change(|own: &mut TwoPlayerOptions| *own = own.merged(theirs));
        report.settings_taken.extend(own.differences(merged).map(Part::Setting));
        report.settings_kept.extend(merged.differences(theirs.merged(merged)).map(Part::Setting));
    }
}
