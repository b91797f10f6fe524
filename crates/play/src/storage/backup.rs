//! Everything in one JSON file. It holds the values as storage does, each with its own version,
//! so a new or changed value needs no new version of the file.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    format::{Migration, Unreadable, migrate, version_after},
    migrations::backup_fields_to_values,
    saved_data::{SET_ASIDE, SavedData},
    values::format_of,
};

/// More than a browser's storage holds, even indented and in UTF-16.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;

const FORMAT_NAME: &str = "kalaha-backup";
const MIGRATIONS: &[Migration] = &[backup_fields_to_values];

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
    #[error("the file is from a later release")]
    Newer,
}

impl From<Unreadable> for BackupError {
    fn from(cause: Unreadable) -> Self {
        match cause {
            Unreadable::Damaged => Self::Impossible,
            Unreadable::Newer => Self::Newer,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Backup {
    format: String,
    version: u64,
    /// By key. All are sound, and of the current versions.
    values: Map<String, Value>,
    /// The texts that were set aside, for repair by hand. An import leaves them out.
    damaged: Map<String, Value>,
}

impl Backup {
    fn new(values: Map<String, Value>, damaged: Map<String, Value>) -> Self {
        Self { format: FORMAT_NAME.to_owned(), version: version_after(MIGRATIONS), values, damaged }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Reads UTF-8, or UTF-16 as editors save it.
    pub fn from_file(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        Self::from_text(&encoding_rs::UTF_8.decode(bytes).0)
    }

    /// The whole file is checked, so that a refused one changes nothing.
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

    pub(super) fn contents(&self) -> SavedData {
        SavedData::holding(self.values.clone())
    }
}

impl TryFrom<Value> for Backup {
    type Error = BackupError;

    fn try_from(file: Value) -> Result<Self, Self::Error> {
        if file["format"] != FORMAT_NAME {
            return Err(BackupError::NotABackup);
        }
        let mut file = migrate(MIGRATIONS, file["version"].as_u64(), file)?;
        let mut take = |field| file.get_mut(field)?.as_object_mut().map(std::mem::take);
        let mut values = take("values").ok_or(BackupError::Impossible)?;
        for (key, envelope) in &mut values {
            *envelope = format_of(key).ok_or(BackupError::Newer)?.renew(envelope.take())?;
        }
        Ok(Self::new(values, take("damaged").unwrap_or_default()))
    }
}

impl SavedData {
    pub fn export(&self) -> Backup {
        let (mut values, mut damaged) = (Map::new(), Map::new());
        for key in self.keys() {
            let renewed = || format_of(&key)?.renew(self.envelope(&key)?).ok();
            values.extend(renewed().map(|envelope| (key, envelope)));
        }
        for key in self.keys_under(SET_ASIDE) {
            damaged.extend(self.text(&key).map(|text| (key, text.into())));
        }
        Backup::new(values, damaged)
    }
}
