//! How each kind of value in a backup meets the one that is here.

use super::{
    backup::Backup,
    saved_data::SavedData,
    values::{DEFAULTS, FINISHED, RESULTS, SaveSlot},
};
use crate::SavedGame;

/// What an import changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Imported {
    /// New or better results.
    pub results: usize,
    pub changed_anything: bool,
}

impl SavedData {
    /// Adds what `backup` has to what is here. Doing so again changes nothing.
    pub fn import(&mut self, backup: &Backup) -> Imported {
        let (before, other) = (self.export(), backup.contents());
        let settings = self.settings().merged(other.settings());
        if settings != self.settings() {
            self.change_settings(|own| *own = settings);
        }
        let mut progress = self.progress();
        progress.merge(other.progress());
        if progress != self.progress() {
            self.change_progress(|own| *own = progress);
        }
        if let (None, Some(defaults)) =
            (self.read(&DEFAULTS, DEFAULTS.key), other.envelope(DEFAULTS.key))
        {
            self.write(DEFAULTS.key, defaults);
        }
        for slot in SaveSlot::ALL {
            if let Some(game) = other.game(slot).filter(|game| self.has_room_for(slot, game)) {
                self.save_game(slot, &game);
            }
        }
        let results = other.read_all(&RESULTS);
        let results = results.filter(|(id, result)| self.keep_best_result(*id, result)).count();
        for (id, finished) in other.read_all(&FINISHED) {
            let key = FINISHED.key_of(id);
            if self.read(&FINISHED, &key).is_none_or(|own| own.at < finished.at) {
                self.write(&key, FINISHED.seal(&finished));
            }
        }
        self.forget_old_games();
        Imported { results, changed_anything: self.export() != before }
    }

    /// A game under way here never gives way, unless the backup has more of that same game.
    fn has_room_for(&self, slot: SaveSlot, other: &SavedGame) -> bool {
        let Some(own) = self.game(slot) else { return true };
        if own.id == other.id {
            return other.game.continues(&own.game) && other.game.plies() > own.game.plies();
        }
        let was_finished_here = self.result(other.id).is_some()
            || self.read(&FINISHED, &FINISHED.key_of(other.id)).is_some();
        let is_worth_more = !own.person_has_moved() || other.is_under_way() && !own.is_under_way();
        is_worth_more && !was_finished_here
    }
}
