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
    Mistake, MistakeBook, NextGame, Progress, PuzzleNotes, SaveSlot, SavedGame, Setting, Settings,
    Timestamp, WaitingGame,
};

impl SavedData {
    /// Adds what `backup` has to what is here. Doing so again changes nothing.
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

        for slot in SaveSlot::ALL {
            if let Some(saved) = other.game(slot) {
                self.merge_slot(slot, saved, now, report);
            }
        }
        for (_, waiting) in other.read_all(&WAITING) {
            self.merge_waiting(waiting, report);
        }
        self.merge_results(other, report);
        self.merge_strength(other);
        self.merge_two_players(other, report);
        self.merge_friend_games(other, report);
        let known: Vec<_> = self.read_all(&FINISHED).map(|(_, finished)| finished).collect();
        for (id, finished) in other.read_all(&FINISHED).filter(|(_, it)| !known.contains(it)) {
            self.keep_finished(id, &finished);
        }
        self.forget_old_games();
        report.finished += self.read_all(&FINISHED).filter(|(_, it)| !known.contains(it)).count();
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
        mut new: SavedGame,
        at: Timestamp,
        report: &mut ImportReport,
    ) {
        let own = self.game(slot);
        let is_more = |own: &SavedGame| new.continues(own) && new.game != own.game;
        let takes_slot = match &own {
            _ if self.was_left(&new) => false,
            Some(own) if own.id == new.id => is_more(own),
            Some(own) => {
                new.is_under_way() && !own.is_under_way() && !own.can_redo() && !self.has_met(&new)
            }
            None => true,
        };
        if !takes_slot {
            return self.merge_waiting(WaitingGame { saved: new, slot: Some(slot), at }, report);
        }
        new.helped |= own.is_some_and(|own| own.id == new.id && own.helped);
        if new.is_under_way() {
            report.resumed.push(slot);
        }
        self.save_game(slot, &new);
    }

    fn merge_waiting(&mut self, new: WaitingGame, report: &mut ImportReport) {
        let in_slot = new.slot.and_then(|slot| Some((slot, self.game(slot)?)));
        match in_slot.filter(|(_, own)| own.continues(&new.saved)) {
            Some((slot, own)) if new.saved.helped && !own.helped => {
                self.save_game(slot, &SavedGame { helped: true, ..own });
            }
            Some(_) => {}
            None if !new.saved.is_under_way() => {}
            None if self.was_left(&new.saved) => {
                report.discarded += usize::from(self.is_discarded(&new.saved));
            }
            None => {
                if self.keep_waiting(new) {
                    report.waiting += 1;
                }
            }
        }
    }

    /// Whether these very moves were discarded here, or played to an end.
    fn was_left(&self, saved: &SavedGame) -> bool {
        let keys = |(key, game)| key == saved.id || key == saved.id.of_line(&game);
        let finished = self.read_all(&FINISHED).map(|(key, finished)| (key, finished.game));
        self.is_discarded(saved) || finished.filter(|(_, it)| it.continues(&saved.game)).any(keys)
    }

    /// Whether some line of this game has ended or waits here.
    fn has_met(&self, saved: &SavedGame) -> bool {
        self.result(saved.id).is_some()
            || self.waiting_game(saved.id).is_some()
            || self.discarded().iter().any(|(id, _)| *id == saved.id)
    }

    /// Takes over the list of discarded games, except for games that are still being played here.
    fn merge_discarded(&mut self, other: &Self) {
        let waiting = self.read_all(&WAITING).map(|(_, waiting)| waiting.saved);
        let in_slots = SaveSlot::ALL.into_iter().filter_map(|slot| self.game(slot));
        let with_friends = self.friend_games().into_iter().map(|(_, game)| game.id);
        let alive: Vec<_> = waiting.chain(in_slots).map(|it| it.id).chain(with_friends).collect();
        let mut discarded = other.discarded();
        discarded.retain(|(id, _)| !alive.contains(id));
        self.remember_discarded(discarded);
    }
}
