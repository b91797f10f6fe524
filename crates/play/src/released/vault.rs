//! [`SavedData`] whose reads set damaged values aside.

use kalaha_rules::Game;

use super::session::{RecentGame, Session};
use crate::{
    Backup, GameId, GameResult, ImportReport, KeyValueStore, NewGameDefaults, Progress, SaveSlot,
    SavedData, Settings, StorageProblem,
};

#[deprecated = "use `ImportReport`"]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Imported {
    pub results: usize,
    pub changed_anything: bool,
}

#[deprecated = "use `SavedData`"]
pub struct Vault(pub(super) SavedData);

impl Vault {
    pub fn new(shelf: impl KeyValueStore + 'static) -> Self {
        Self(SavedData::new(shelf))
    }

    pub(super) fn checked(&mut self) -> &SavedData {
        self.0.check_single_values();
        &self.0
    }

    fn wholly_checked(&mut self) -> &SavedData {
        self.0.keys().iter().for_each(|key| _ = self.0.check(key));
        &self.0
    }

    pub fn troubles(&self) -> &[StorageProblem] {
        self.0.problems()
    }

    pub fn settings(&mut self) -> Settings {
        self.checked().value()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        self.0.change(change)
    }

    pub fn progress(&mut self) -> Progress {
        self.checked().value()
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) -> Progress {
        self.0.change(change)
    }

    pub fn choices(&mut self) -> NewGameDefaults {
        self.checked().defaults()
    }

    pub fn session(&mut self, slot: SaveSlot) -> Option<Session> {
        self.checked().game(slot).map(Session::of)
    }

    pub fn result_ids(&self) -> Vec<GameId> {
        self.0.result_ids()
    }

    pub fn result(&mut self, id: GameId) -> Option<GameResult> {
        self.0.check(&format!("kalaha.result.{id}"));
        self.0.result(id)
    }

    pub fn results(&mut self) -> Vec<GameResult> {
        self.wholly_checked().results()
    }

    pub fn reset_results(&mut self) {
        self.0.reset_results();
    }

    pub fn recent_games(&mut self) -> Vec<(GameId, RecentGame)> {
        let games = self.wholly_checked().finished_games();
        games.into_iter().map(|(id, finished)| (id, RecentGame::of(finished))).collect()
    }

    pub fn has_game(&mut self, game: &Game) -> bool {
        let in_progress = self.session(SaveSlot::Ordinary).map(|session| session.game);
        let finished = self.recent_games().into_iter().map(|(_, recent)| recent.game);
        finished.chain(in_progress).any(|own| own.continues(game))
    }

    pub fn check_games(&mut self) {
        self.wholly_checked();
    }

    pub fn export(&mut self) -> Backup {
        self.wholly_checked().export()
    }

    pub fn import(&mut self, backup: &Backup) -> Imported {
        let ImportReport { results, better_results, changed_anything, .. } =
            self.0.import(backup, 0);
        Imported { results: results + better_results, changed_anything }
    }
}
