//! How each kind of value in a backup meets the one that is here.

use kalaha_rules::Variant;

use super::{
    backup::Backup,
    format::Part,
    formats::{FINISHED, WAITING},
    report::ImportReport,
    saved_data::SavedData,
    single::SingleValue,
};
use crate::{
    FinishedGame, GameId, Mistake, MistakeBook, NextGame, Progress, PuzzleNotes, SaveSlot,
    SavedGame, Setting, Settings, Timestamp, WaitingGame,
};

/// These are read once, so that an import takes time in proportion to its size.
struct GamesHere {
    waiting: Vec<(GameId, WaitingGame)>,
    finished: Vec<(GameId, FinishedGame)>,
}

impl SavedData {
    /// Adds what `backup` has to what is here, and removes nothing. Doing so again changes nothing.
    pub fn import(&mut self, backup: &Backup, now: Timestamp) -> ImportReport {
        let (before, mut report) = (self.export(), backup.left_out());
        for contents in backup.contents() {
            self.merge(&contents, now, &mut report);
        }
        report.changed_anything = self.export() != before;
        report
    }

    pub(super) fn merge(&mut self, other: &Self, now: Timestamp, report: &mut ImportReport) {
        self.merge_settings(other, report);
        self.merge_next_game(other, report);
        self.change(|own: &mut Progress| own.merge(other.value()));
        self.change(|own: &mut PuzzleNotes| own.merge(other.value()));
        let known = self.value::<MistakeBook>().mistakes;
        let book = self.change(|own: &mut MistakeBook| own.merge(other.value()));
        let is_new = |new: &&Mistake| known.iter().all(|own| own.position != new.position);
        report.mistakes += book.mistakes.iter().filter(is_new).count();

        let mut here = GamesHere {
            waiting: self.read_all(&WAITING).collect(),
            finished: self.read_all(&FINISHED).collect(),
        };
        for slot in SaveSlot::ALL {
            if let Some(saved) = other.game(slot) {
                let new = WaitingGame { saved, slot: Some(slot), at: now };
                self.merge_slot(slot, new, &mut here, report);
            }
        }
        for (_, waiting) in other.read_all(&WAITING) {
            self.merge_waiting(waiting, &mut here, report);
        }
        for (id, new) in other.read_all(&FINISHED) {
            // The times tell nearly all games apart, and are quick to compare.
            let is_known = here.finished.iter().any(|(_, it)| it.at == new.at && *it == new);
            if !is_known && self.keep_finished(id, &new) {
                report.finished += 1;
            }
        }
        self.merge_results(other, report);
        self.merge_strengths(other);
        self.merge_two_players(other, report);
        self.merge_friend_games(other, report);
        self.merge_discarded(other);
        self.merge_analyses(other);
    }

    fn merge_settings(&mut self, other: &Self, report: &mut ImportReport) {
        if let Some(theirs) = Settings::load(other) {
            let own: Settings = self.value();
            let merged = self.change(|own: &mut Settings| *own = own.merged(theirs));
            report.settings_taken.extend(own.differences(&merged).map(Part::Setting));
            let theirs = Settings { language: theirs.language.or(merged.language), ..theirs };
            report.settings_kept.extend(merged.differences(&theirs).map(Part::Setting));
        }
    }

    /// The house rules are a setting. The rest follows the game, so it is taken only without one.
    fn merge_next_game(&mut self, other: &Self, report: &mut ImportReport) {
        let Some(theirs) = NextGame::load(other) else { return };
        let own: NextGame = self.value();
        let mut merged = if self.game(SaveSlot::Ordinary).is_some() { own } else { theirs };
        merged.variant =
            if own.variant == Variant::STANDARD { theirs.variant } else { own.variant };
        self.change(|next: &mut NextGame| *next = merged);
        if merged.variant != own.variant {
            report.settings_taken.push(Part::Setting(Setting::HouseRules));
        } else if merged.variant != theirs.variant && theirs.variant != Variant::STANDARD {
            report.settings_kept.push(Part::Setting(Setting::HouseRules));
        }
    }

    /// A game under way here keeps its board, unless the backup has a later stage of that same
    /// game.
    fn merge_slot(
        &mut self,
        slot: SaveSlot,
        new: WaitingGame,
        here: &mut GamesHere,
        report: &mut ImportReport,
    ) {
        let (own, saved) = (self.game(slot), &new.saved);
        let takes_slot = match &own {
            _ if self.was_left(saved, here) => false,
            Some(own) if own.id == saved.id => saved.covers(own) && !own.covers(saved),
            Some(own) => saved.is_under_way() && !own.is_under_way() && !self.has_met(saved),
            None => true,
        };
        if !takes_slot {
            return self.merge_waiting(new, here, report);
        }
        if saved.is_under_way() {
            report.resumed.push(slot);
        }
        let helped = saved.helped || own.is_some_and(|own| own.id == saved.id && own.helped);
        self.save_game(slot, &SavedGame { helped, ..new.saved });
    }

    fn merge_waiting(&mut self, new: WaitingGame, here: &mut GamesHere, report: &mut ImportReport) {
        let in_slot = new.slot.and_then(|slot| Some((slot, self.game(slot)?)));
        match in_slot.filter(|(_, own)| own.covers(&new.saved)) {
            Some((slot, own)) if new.saved.helped && !own.helped => {
                self.save_game(slot, &SavedGame { helped: true, ..own });
            }
            Some(_) => {}
            None if !new.saved.is_under_way() => {}
            None if self.was_left(&new.saved, here) => {
                report.discarded += usize::from(self.is_discarded(&new.saved));
            }
            None => {
                if self.keep_waiting(new, &mut here.waiting) {
                    report.waiting += 1;
                }
            }
        }
    }

    /// Whether these very moves were discarded here, or played to an end.
    fn was_left(&self, saved: &SavedGame, here: &GamesHere) -> bool {
        let line = saved.line();
        let is_its_end = |(key, finished): &(GameId, FinishedGame)| {
            finished.game.continues(&line)
                && (*key == saved.id || *key == saved.id.of_line(&finished.game))
        };
        self.is_discarded(saved) || here.finished.iter().any(is_its_end)
    }

    /// Whether some line of this game has ended or waits here.
    fn has_met(&self, saved: &SavedGame) -> bool {
        self.result(saved.id).is_some()
            || self.waiting_game(saved.id).is_some()
            || self.discarded().iter().any(|(id, _)| *id == saved.id)
    }
}
