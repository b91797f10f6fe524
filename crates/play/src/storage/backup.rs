//! Everything in one JSON file. It holds the values as storage does, each with its own version,
//! so a new or changed value needs no new version of the file.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    format::{Renewed, Unreadable},
    formats::{PREFIX, format_of},
    report::ImportReport,
    saved_data::{SET_ASIDE, SavedData},
};
use crate::migrate::{self, BACKUP_VERSION};

/// More than a browser's storage holds, even indented and in UTF-16.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;

const FORMAT_NAME: &str = "kalaha-backup";

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("the file is over {MAX_BACKUP_BYTES} bytes")]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("the file is not a Kalaha backup")]
    NotABackup,
    #[error("the end of the file is missing")]
    CutOff,
    #[error("the JSON is wrong on line {line}")]
    Broken { line: usize },
    #[error("the file holds a value that cannot be right")]
    Impossible,
    #[error("the file has letters that are not in UTF-8")]
    WrongEncoding,
    #[error("the file is from a later release")]
    Newer,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Backup {
    format: String,
    version: u64,
    /// By key. All are sound, and of the current versions.
    values: Map<String, Value>,
    /// Those that the exporting release could not read, as a later one stored them.
    #[serde(skip_serializing_if = "Map::is_empty")]
    later: Map<String, Value>,
    /// The texts that were set aside, for repair by hand. An import leaves them out.
    damaged: Map<String, Value>,
    #[serde(skip)]
    left_out: ImportReport,
}

impl Backup {
    fn new() -> Self {
        let (format, version) = (FORMAT_NAME.to_owned(), BACKUP_VERSION);
        let (values, later, damaged, left_out) = Default::default();
        Self { format, version, values, later, damaged, left_out }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// `text` is what the browser made of a file of so many `bytes`. A byte that it cannot decode
    /// becomes a mark of three bytes, and nothing else makes the text longer than the file.
    pub fn from_file(text: &str, bytes: usize) -> Result<Self, BackupError> {
        let backup = Self::from_text(text)?;
        if text.len() > bytes { Err(BackupError::WrongEncoding) } else { Ok(backup) }
    }

    /// A value that cannot be read is left out, and the import says so.
    pub fn from_text(text: &str) -> Result<Self, BackupError> {
        // JSON has no use for NUL, or for the Ctrl+Z that old Windows tools end a file with.
        let text = text.replace(['\0', '\u{1a}'], "");
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Err(BackupError::Empty);
        }
        let file: Value = serde_json::from_str(text).map_err(|error| match error {
            _ if !text.starts_with('{') => BackupError::NotABackup,
            error if error.is_eof() => BackupError::CutOff,
            _ if !text.contains(FORMAT_NAME) => BackupError::NotABackup,
            error => BackupError::Broken { line: error.line() },
        })?;
        file.try_into()
    }

    pub(super) fn contents(&self) -> [SavedData; 2] {
        [&self.values, &self.later].map(|values| SavedData::holding(values.clone()))
    }

    pub(super) fn left_out(&self) -> ImportReport {
        self.left_out.clone()
    }
}

impl TryFrom<Value> for Backup {
    type Error = BackupError;

    fn try_from(file: Value) -> Result<Self, Self::Error> {
        if file["format"] != FORMAT_NAME {
            return Err(BackupError::NotABackup);
        }
        let mut file = migrate::upgrade_backup(file).ok_or(BackupError::Impossible)?;
        match file["version"].as_u64() {
            Some(BACKUP_VERSION) => {}
            Some(version) if version > BACKUP_VERSION => return Err(BackupError::Newer),
            _ => return Err(BackupError::Impossible),
        }
        let mut take = |field| file.get_mut(field)?.as_object_mut().map(std::mem::take);
        let mut backup = Self::new();
        let values = take("values").ok_or(BackupError::Impossible)?;
        backup.values = readable(values, &mut backup.left_out);
        backup.later = readable(take("later").unwrap_or_default(), &mut backup.left_out);
        backup.damaged = take("damaged").unwrap_or_default();
        Ok(backup)
    }
}

/// The values that can be read, under today's keys and in today's versions.
fn readable(values: Map<String, Value>, left_out: &mut ImportReport) -> Map<String, Value> {
    let mut readable = Map::new();
    for (stored_key, stored) in &values {
        let key = migrate::current_key(stored_key);
        let Some(format) = format_of(&key) else {
            left_out.newer += 1;
            continue;
        };
        match format.renew(migrate::upgrade(stored_key, stored.clone())) {
            Ok(Renewed { lost, .. }) => left_out.unreadable.extend(lost),
            Err(Unreadable::Damaged) => left_out.unreadable.push(format.part()),
            Err(Unreadable::Newer) => left_out.newer += 1,
        }
        let whole = migrate::read(&key, &|key| values.get(key).cloned());
        if let Some(Ok(renewed)) = whole.map(|envelope| format.renew(envelope)) {
            readable.insert(key, renewed.envelope);
        }
    }
    readable
}

impl SavedData {
    pub fn export(&self) -> Backup {
        let mut backup = Backup::new();
        for key in self.keys_under(PREFIX) {
            let renewed = || format_of(&key)?.renew(self.envelope(&key)?).ok();
            backup.values.extend(renewed().map(|it| (key.clone(), it.envelope)));
            if self.is_newer(&key) {
                backup.later.extend(self.stored(&key).map(|envelope| (key, envelope)));
            } else if key.starts_with(SET_ASIDE) {
                backup.damaged.extend(self.text(&key).map(|text| (key, text.into())));
            }
        }
        backup
    }
}
