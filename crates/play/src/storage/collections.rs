//! The stored values. Each finished game has keys of its own, so two tabs have nothing to race on.

use kalaha_rules::Game;
use serde::de::DeserializeOwned;

use super::{Vault, vault::Key};
use crate::{Choices, GameId, Progress, RecentGame, Record, Session, Settings, Timestamp};

/// How many finished games are kept whole.
pub const RECENT_GAMES: usize = 50;

const RESULTS: &str = "kalaha.result.";
const RECENT: &str = "kalaha.recent.";

/// A place for one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// Against the computer, and counted.
    Ordinary,
    TwoPlayers,
}

impl Slot {
    pub(super) fn key(self) -> Key<Session> {
        match self {
            Self::Ordinary => {
                Key { name: "kalaha.game".into(), is_sound: |game| game.choices().is_some() }
            }
            Self::TwoPlayers => Key {
                name: "kalaha.two-players".into(),
                is_sound: |game| game.opponent.level().is_none() && game.stones().is_some(),
            },
        }
    }
}

fn settings_key() -> Key<Settings> {
    Key { name: "kalaha.settings".into(), is_sound: |_| true }
}

pub(super) fn choices_key() -> Key<Choices> {
    Key { name: "kalaha.choices".into(), is_sound: |_| true }
}

fn progress_key() -> Key<Progress> {
    Key { name: "kalaha.progress".into(), is_sound: |_| true }
}

pub(super) fn result_key(id: GameId) -> Key<Record> {
    Key { name: format!("{RESULTS}{id}"), is_sound: Record::is_possible }
}

pub(super) fn recent_key(id: GameId) -> Key<RecentGame> {
    Key { name: format!("{RECENT}{id}"), is_sound: |recent| recent.game.position().is_over() }
}

impl Vault {
    pub fn settings(&mut self) -> Settings {
        self.read(&settings_key()).unwrap_or_default()
    }

    /// Changes what is stored now, so that another tab's change to another setting stays.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        let mut settings = self.settings();
        change(&mut settings);
        self.write(&settings_key(), &settings);
        settings
    }

    pub fn progress(&mut self) -> Progress {
        self.read(&progress_key()).unwrap_or_default()
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) -> Progress {
        let mut progress = self.progress();
        change(&mut progress);
        self.write(&progress_key(), &progress);
        progress
    }

    pub fn choices(&mut self) -> Choices {
        self.read(&choices_key()).unwrap_or_default()
    }

    pub fn session(&mut self, slot: Slot) -> Option<Session> {
        self.read(&slot.key())
    }

    /// The choices are stored apart from the game, so that they outlive damage to it.
    pub(crate) fn save_session(&mut self, slot: Slot, session: &Session) {
        self.write(&slot.key(), session);
        if let Some(choices) = session.choices() {
            self.write(&choices_key(), &choices);
        }
    }

    /// Counts a finished game, and keeps it for review.
    pub(crate) fn finish(&mut self, session: &Session, at: Timestamp) {
        if let Some(record) = Record::of(session, at) {
            self.keep_best_result(session.id, &record);
        }
        let recent = RecentGame { opponent: session.opponent, game: session.game.clone(), at };
        self.write(&recent_key(session.id), &recent);
        self.forget_old_games();
    }

    /// Tells whether `record` was better than what the game had.
    pub(super) fn keep_best_result(&mut self, id: GameId, record: &Record) -> bool {
        let is_best = self.result(id).is_none_or(|kept| record.beats(&kept));
        if is_best {
            self.write(&result_key(id), record);
        }
        is_best
    }

    pub fn result_ids(&self) -> Vec<GameId> {
        self.ids(RESULTS)
    }

    pub fn result(&mut self, id: GameId) -> Option<Record> {
        self.read(&result_key(id))
    }

    /// Every counted game, oldest first.
    pub fn results(&mut self) -> Vec<Record> {
        let mut results: Vec<Record> = self.results_by_id().map(|(_, record)| record).collect();
        results.sort_by_cached_key(|record| record.at);
        results
    }

    pub(super) fn results_by_id(&mut self) -> impl Iterator<Item = (GameId, Record)> {
        self.read_all(RESULTS, result_key)
    }

    pub fn reset_results(&mut self) {
        for id in self.result_ids() {
            self.delete(&result_key(id));
        }
    }

    /// The latest finished games, newest first.
    pub fn recent_games(&mut self) -> Vec<(GameId, RecentGame)> {
        let mut games: Vec<_> = self.read_all(RECENT, recent_key).collect();
        games.sort_by_cached_key(|(_, recent)| recent.at);
        games.reverse();
        games
    }

    /// Whether `game` is one of the latest games or the one against the computer, or its beginning.
    pub fn has_game(&mut self, game: &Game) -> bool {
        let session = self.session(Slot::Ordinary).map(|session| session.game);
        let recent = self.recent_games().into_iter().map(|(_, recent)| recent.game);
        recent.chain(session).any(|own| own.continues(game))
    }

    /// Reads every stored game and the choices, so that any damage to them is found.
    pub fn check_games(&mut self) {
        self.choices();
        self.session(Slot::Ordinary);
        self.session(Slot::TwoPlayers);
        self.recent_games();
    }

    pub(super) fn forget_old_games(&mut self) {
        for (id, _) in self.recent_games().into_iter().skip(RECENT_GAMES) {
            self.delete(&recent_key(id));
        }
    }

    fn ids(&self, prefix: &str) -> Vec<GameId> {
        let id = |key: String| key.strip_prefix(prefix)?.parse().ok();
        self.keys(prefix).into_iter().filter_map(id).collect()
    }

    fn read_all<T: DeserializeOwned>(
        &mut self,
        prefix: &str,
        key: fn(GameId) -> Key<T>,
    ) -> impl Iterator<Item = (GameId, T)> {
        self.ids(prefix).into_iter().filter_map(move |id| Some((id, self.read(&key(id))?)))
    }
}
