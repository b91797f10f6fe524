//! Everything in one JSON file. A file is checked whole before any of it is merged in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    FORMAT_VERSION, Slot, Vault,
    collections::{choices_key, recent_key, result_key},
    decode::decode_text,
    vault::SET_ASIDE,
};
use crate::{Choices, GameId, Progress, RecentGame, Record, Session, Settings};

/// More than a browser's storage holds, even indented and in UTF-16.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;

const FORMAT_NAME: &str = "kalaha-backup";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    Empty,
    /// Another kind of file.
    NotABackup,
    CutOff,
    /// The JSON, or a value in it, is wrong on this line.
    Broken {
        line: usize,
    },
    /// A game or a result that cannot have happened.
    Impossible,
    /// From a later release.
    Newer,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u64,
    settings: Settings,
    choices: Choices,
    progress: Progress,
    game: Option<Session>,
    two_players: Option<Session>,
    results: BTreeMap<GameId, Record>,
    recent: BTreeMap<GameId, RecentGame>,
    /// The values that were set aside, for repair by hand. An import leaves them out.
    #[serde(default)]
    damaged: BTreeMap<String, String>,
}

/// What an import changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Imported {
    /// New or better results.
    pub results: usize,
    pub changed_anything: bool,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

impl Backup {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = decode_text(bytes).ok_or(BackupError::NotABackup)?;
        if text.is_empty() {
            return Err(BackupError::Empty);
        }
        let cause = |error: serde_json::Error| match error {
            _ if !text.starts_with('{') => BackupError::NotABackup,
            error if error.is_eof() => BackupError::CutOff,
            _ if !text.contains(FORMAT_NAME) => BackupError::NotABackup,
            error => BackupError::Broken { line: error.line() },
        };
        let header: Header = serde_json::from_str(&text).map_err(cause)?;
        if header.format != FORMAT_NAME {
            return Err(BackupError::NotABackup);
        }
        if header.version > FORMAT_VERSION {
            return Err(BackupError::Newer);
        }
        let backup: Self = serde_json::from_str(&text).map_err(cause)?;
        backup.is_sound().then_some(backup).ok_or(BackupError::Impossible)
    }

    fn sessions(&self) -> impl Iterator<Item = (Slot, &Session)> {
        [(Slot::Ordinary, &self.game), (Slot::TwoPlayers, &self.two_players)]
            .into_iter()
            .filter_map(|(slot, session)| Some((slot, session.as_ref()?)))
    }

    fn is_sound(&self) -> bool {
        self.version == FORMAT_VERSION
            && self.sessions().all(|(slot, session)| (slot.key().is_sound)(session))
            && self.results.iter().all(|(id, record)| (result_key(*id).is_sound)(record))
            && self.recent.iter().all(|(id, recent)| (recent_key(*id).is_sound)(recent))
    }
}

impl Vault {
    pub fn export(&mut self) -> Backup {
        Backup {
            format: FORMAT_NAME.to_owned(),
            version: FORMAT_VERSION,
            settings: self.settings(),
            choices: self.choices(),
            progress: self.progress(),
            game: self.session(Slot::Ordinary),
            two_players: self.session(Slot::TwoPlayers),
            results: map_of(self.results_by_id()),
            recent: map_of(self.recent_games()),
            damaged: map_of(
                self.keys(SET_ASIDE).iter().filter_map(|key| Some((key.clone(), self.raw(key)?))),
            ),
        }
    }

    /// Adds what `backup` has to what is here. Doing so again changes nothing.
    pub fn import(&mut self, backup: &Backup) -> Imported {
        let before = self.export();
        self.change_settings(|settings| *settings = settings.merged(backup.settings));
        self.change_progress(|progress| progress.merge(backup.progress.clone()));
        if self.read(&choices_key()).is_none() {
            self.write(&choices_key(), &backup.choices);
        }
        for (slot, session) in backup.sessions() {
            if self.session(slot).is_none_or(|own| gives_way(&own, session, &before)) {
                self.save_session(slot, session);
            }
        }
        let results = backup
            .results
            .iter()
            .filter(|(id, record)| self.keep_best_result(**id, record))
            .count();
        for (id, recent) in &backup.recent {
            if before.recent.get(id).is_none_or(|own| own.at < recent.at) {
                self.write(&recent_key(*id), recent);
            }
        }
        self.forget_old_games();
        Imported { results, changed_anything: self.export() != before }
    }
}

/// Whether the game saved here should make room for a backup's. One under way never does, unless
/// the backup has more of that same game.
fn gives_way(own: &Session, other: &Session, here: &Backup) -> bool {
    if own.id == other.id {
        return other.game.continues(&own.game) && other.game.plies() > own.game.plies();
    }
    let was_finished_here =
        here.results.contains_key(&other.id) || here.recent.contains_key(&other.id);
    !was_finished_here && (!own.person_has_moved() || other.is_under_way() && !own.is_under_way())
}

/// Unlike `collect`, this adds no sorting code to the download.
fn map_of<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}
