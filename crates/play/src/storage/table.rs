//! The results of two people at one device.

use kalaha_rules::Side;

use super::{
    format::Part, import::ImportReport, saved_data::SavedData, single::SingleValue,
    values::TABLE_RESULTS,
};
use crate::{GameId, Names, RunningScore, Setting, TableOptions, table::TableResult};

impl SavedData {
    pub fn running_score(&self, names: Names) -> RunningScore {
        let results = self.read_all(&TABLE_RESULTS).filter_map(|(_, it)| it.between(names));
        let winners: Vec<Option<Side>> = results.collect();
        let count = |winner| winners.iter().filter(|it| **it == winner).count();
        RunningScore { wins: Side::ALL.map(|side| count(Some(side))), draws: count(None) }
    }

    pub fn reset_running_score(&mut self, names: Names) {
        for (id, result) in self.read_all(&TABLE_RESULTS).collect::<Vec<_>>() {
            if result.between(names).is_some() {
                self.delete(&TABLE_RESULTS.key_of(id));
            }
        }
    }

    /// A game that is finished again, after Fortryd, counts with its latest end.
    pub(super) fn keep_table_result(&mut self, id: GameId, result: &TableResult) -> bool {
        let key = TABLE_RESULTS.key_of(id);
        let is_new =
            self.read(&TABLE_RESULTS, &key).is_none_or(|it| it != *result && it.at <= result.at);
        if is_new {
            self.write(&key, TABLE_RESULTS.seal(result));
        }
        is_new
    }

    pub(super) fn merge_table(&mut self, other: &Self, report: &mut ImportReport) {
        for (id, result) in other.read_all(&TABLE_RESULTS) {
            report.results += usize::from(self.keep_table_result(id, &result));
        }
        let own: TableOptions = self.value();
        match TableOptions::load(other).filter(|theirs| *theirs != own) {
            Some(theirs) if own == TableOptions::default() => {
                theirs.save(self);
                report.settings_taken.push(Part::Setting(Setting::Table));
            }
            Some(_) => report.settings_kept.push(Part::Setting(Setting::Table)),
            None => {}
        }
    }
}
