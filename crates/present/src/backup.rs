//! What is said when a backup has been loaded or refused.

use kalaha_play::{BackupError, Imported, MAX_BACKUP_BYTES};
use kalaha_text::Lang;

/// `is_saving` is false once storage has refused a write.
pub fn imported(lang: Lang, imported: Imported, is_saving: bool) -> String {
    let text = lang.text().settings;
    match imported.results {
        _ if !is_saving => text.imported_unsaved().into(),
        _ if !imported.changed_anything => text.imported_nothing().into(),
        0 => text.imported().into(),
        results => text.imported_results(results),
    }
}

/// Without an `error`, the file could not even be read.
pub fn refused(lang: Lang, error: Option<BackupError>) -> String {
    let text = lang.text().settings;
    let cause = match error {
        None => text.unreadable().into(),
        Some(BackupError::TooLarge) => text.too_large(MAX_BACKUP_BYTES / 1_000_000),
        Some(BackupError::Empty) => text.empty().into(),
        Some(BackupError::NotABackup) => text.not_a_backup().into(),
        Some(BackupError::CutOff) => text.cut_off().into(),
        Some(BackupError::Broken { line }) => text.broken(line),
        Some(BackupError::Impossible) => text.impossible().into(),
        Some(BackupError::Newer) => text.newer().into(),
    };
    format!("{cause} {}", text.unchanged())
}
