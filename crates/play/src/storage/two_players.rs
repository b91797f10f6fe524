//! The results of two people at one device.

use kalaha_rules::Side;

use super::{
    format::Part, formats::TWO_PLAYER_RESULTS, report::ImportReport, saved_data::SavedData,
    single::SingleValue,
};
use crate::{GameId, Names, RunningScore, Setting, TwoPlayerOptions, TwoPlayerResult};

impl SavedData {
    pub fn running_score(&self, names: Names) -> RunningScore {
        let results = self.read_all(&TWO_PLAYER_RESULTS).filter_map(|(_, it)| it.between(names));
        let winners: Vec<Option<Side>> = results.collect();
        let count = |winner| winners.iter().filter(|it| **it == winner).count();
        RunningScore { wins: Side::ALL.map(|side| count(Some(side))), draws: count(None) }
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
        let own: TwoPlayerOptions = self.value();
        match TwoPlayerOptions::load(other).filter(|theirs| *theirs != own) {
            Some(theirs) if own == TwoPlayerOptions::default() => {
                theirs.save(self);
                report.settings_taken.push(Part::Setting(Setting::TwoPlayers));
            }
            Some(_) => report.settings_kept.push(Part::Setting(Setting::TwoPlayers)),
            None => {}
        }
    }
}
