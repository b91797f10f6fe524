//! What is said of saved data: what a backup brought, why one was refused, and what was damaged.

use kalaha_play::{BackupError, ImportReport, MAX_BACKUP_BYTES, Part, SaveSlot, Setting};
use kalaha_text::Lang;

use crate::words::{list, sentences};

/// Says what was taken and what was not. `is_saving` is false while storage refuses to write.
pub fn imported(lang: Lang, report: &ImportReport, is_saving: bool) -> String {
    let text = lang.text().settings;
    let counted = |count: usize, say: &dyn Fn(usize) -> String| (count > 0).then(|| say(count));
    let named = |parts: &[Part]| (!parts.is_empty()).then(|| names(lang, parts));
    let resumed = |slot, said: &str| report.resumed.contains(&slot).then(|| said.to_owned());
    let details = sentences([
        counted(report.better_results, &|count| text.imported_better(count)),
        counted(report.finished, &|count| text.imported_finished(count)),
        counted(report.mistakes, &|count| text.imported_mistakes(count)),
        resumed(SaveSlot::Ordinary, text.imported_game()),
        resumed(SaveSlot::TwoPlayers, text.imported_two_players()),
        counted(report.waiting, &|count| text.imported_waiting(count)),
        counted(report.friend_games, &|count| text.imported_friends(count)),
        named(&report.settings_taken).map(|names| text.imported_settings(names)),
        named(&report.settings_kept).map(|names| text.kept_settings(names)),
        counted(report.discarded, &|count| text.left_discarded(count)),
        named(&report.unreadable).map(|names| text.left_unreadable(names)),
        counted(report.newer, &|count| text.left_newer(count)),
    ]);
    let headline = match report.results {
        _ if !is_saving => text.imported_unsaved().into(),
        _ if !report.changed_anything && details.is_empty() => text.imported_nothing().into(),
        _ if !report.changed_anything => text.unchanged().into(),
        0 => text.imported().into(),
        results => text.imported_results(results),
    };
    sentences([Some(headline), Some(details).filter(|details| !details.is_empty())])
}

/// `contents` are the file's, as far as they were read. Without an `error` they could not be.
pub fn refused(lang: Lang, error: Option<BackupError>, contents: &str) -> String {
    let text = lang.text().settings;
    let cause = match error {
        None => text.unreadable().into(),
        Some(BackupError::TooLarge) => text.too_large(MAX_BACKUP_BYTES / 1_000_000),
        Some(BackupError::Empty) => text.empty().into(),
        Some(BackupError::NotABackup) => text.not_a_backup().into(),
        Some(BackupError::CutOff) => text.cut_off().into(),
        Some(BackupError::Broken { line }) if contents.trim().contains('\n') => text.broken(line),
        Some(BackupError::Broken { .. } | BackupError::Impossible) => text.corrupted().into(),
        Some(BackupError::WrongEncoding) => text.wrong_encoding().into(),
        Some(BackupError::Newer) => text.newer().into(),
    };
    format!("{cause} {}", text.unchanged())
}

/// Names what was set aside in this browser.
pub fn damaged(lang: Lang, parts: &[Part]) -> String {
    lang.text().app.damaged_parts(names(lang, parts))
}

/// "“Tempo”, 2 resultater og et færdigt spil".
fn names(lang: Lang, parts: &[Part]) -> String {
    let firsts = parts.iter().enumerate().filter(|(at, part)| !parts[..*at].contains(part));
    let name = |(_, part)| name(lang, part, parts.iter().filter(|it| *it == part).count());
    list(lang, firsts.map(name).collect())
}

fn name(lang: Lang, part: &Part, count: usize) -> String {
    let text = lang.text().settings;
    match part {
        Part::Setting(setting) => text.part_setting(match setting {
            Setting::Speed => text.speed(),
            Setting::Theme => text.theme(),
            Setting::Language => text.language(),
            Setting::Sound => text.sound(),
            Setting::Vibration => text.vibration(),
            Setting::Preview => text.preview(),
            Setting::Coach => text.coach(),
            Setting::Starter => lang.text().opponent.starter(),
            Setting::HouseRules => lang.text().house.title(),
            Setting::Names => lang.text().table.names(),
            Setting::Facing => lang.text().table.seating(),
            Setting::Tips => lang.text().table.tips(),
            Setting::Handicap => lang.text().table.handicap(),
            Setting::OwnName => lang.text().friend.own_name(),
            Setting::Shortcuts => text.shortcuts(),
        }),
        Part::TwoPlayers => text.part_setting(lang.text().table.title()),
        Part::Settings => text.part_settings().into(),
        Part::NextGame => text.part_next_game().into(),
        Part::Progress => text.part_progress().into(),
        Part::Game => text.part_games(count),
        Part::FinishedGame => text.part_finished(count),
        Part::FriendGame => text.part_friends(count),
        Part::Result => text.part_results(count),
        Part::Mistakes => text.part_mistakes().into(),
        Part::Analysis => text.part_analyses(count),
        Part::DiscardedGames => text.part_discarded().into(),
    }
}
