//! Export and import.

use kalaha_play::{Backup, BackupError, MAX_BACKUP_BYTES, SaveSlot, Speed, Theme};
use kalaha_rules::{Level, Stones};
use proptest::prelude::*;

use crate::support::{BACKUP_V1, Browser, pit, seeded, stored_v1, strong};

fn backup() -> Backup {
    Backup::from_file(BACKUP_V1.as_bytes()).unwrap()
}

#[test]
fn an_export_restores_everything_in_an_empty_browser() {
    let file = Browser::holding(&stored_v1()).saved().export().to_json();
    let browser = Browser::default();
    browser.saved().import(&Backup::from_file(file.as_bytes()).unwrap());
    assert!(browser.contents().keys().eq(stored_v1().keys()));
    assert_eq!(browser.saved().export().to_json(), file);
}

#[test]
fn an_import_merges_and_a_second_one_changes_nothing() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.finish(strong);
    tab.new_game(Level::Mellem, Stones::Six);
    tab.settle();
    tab.play(pit(4));
    tab.saved.change_settings(|settings| settings.speed = Speed::Slow);

    let mut saved = browser.saved();
    assert_eq!(saved.import(&backup()).results, 3);
    assert_eq!(saved.results().len(), 4);
    assert_eq!(saved.game(SaveSlot::Ordinary).as_ref(), Some(tab.committed()));
    assert!(saved.game(SaveSlot::TwoPlayers).is_some());
    assert_eq!((saved.settings().speed, saved.settings().theme), (Speed::Slow, Theme::Dark));

    let merged = browser.contents();
    assert!(!saved.import(&backup()).changed_anything);
    assert_eq!(browser.contents(), merged);
}

#[test]
fn an_old_backup_does_not_bring_back_a_game_that_was_finished_since() {
    let browser = Browser::holding(&stored_v1());
    let mut tab = browser.open();
    tab.finish(strong);
    tab.new_game(Level::Let, Stones::Six);
    assert!(!browser.saved().import(&backup()).changed_anything);
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let sorted: serde_json::Value = serde_json::from_str(BACKUP_V1).unwrap();
    let edited = serde_json::to_string_pretty(&sorted).unwrap().replace('\n', "\r\n") + "\r\n";
    for text in [edited.clone(), format!("\u{feff}{edited}")] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for file in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(Backup::from_file(&file), Ok(backup()));
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let changed = |from: &str, to: &str| {
        assert!(BACKUP_V1.contains(from), "{from}");
        BACKUP_V1.replacen(from, to, 1).into_bytes()
    };
    let cases = [
        (vec![b' '; MAX_BACKUP_BYTES + 1], BackupError::TooLarge),
        (b" \r\n".to_vec(), BackupError::Empty),
        (b"\x89PNG\r\n".to_vec(), BackupError::NotABackup),
        (b"name;score".to_vec(), BackupError::NotABackup),
        (br#"{"name":"package"}"#.to_vec(), BackupError::NotABackup),
        (BACKUP_V1.as_bytes()[..300].to_vec(), BackupError::CutOff),
        (changed(r#""version":1"#, "\n\"version\":1,"), BackupError::Broken { line: 2 }),
        (changed(r#""moves":"2"#, r#""moves":"7"#), BackupError::Impossible),
        (changed(r#""margin":-8"#, r#""margin":-80"#), BackupError::Impossible),
        (changed(r#""version":1"#, r#""version":99"#), BackupError::Newer),
        (
            backup().to_json().replace("kalaha.choices", "kalaha.unheard-of").into(),
            BackupError::Newer,
        ),
    ];
    for (file, cause) in cases {
        assert_eq!(Backup::from_file(&file), Err(cause));
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn arbitrary_bytes_are_refused(file in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(Backup::from_file(&file).is_err());
    }

    #[test]
    fn an_altered_file_is_refused_or_imports_soundly(
        at in 0..BACKUP_V1.len(),
        byte in prop_oneof![b'0'..=b'9', any::<u8>()],
    ) {
        let mut file = BACKUP_V1.as_bytes().to_vec();
        file[at] = byte;
        if let Ok(backup) = Backup::from_file(&file) {
            let mut saved = Browser::holding(&stored_v1()).saved();
            saved.import(&backup);
            prop_assert!(!saved.import(&backup).changed_anything);
            prop_assert_eq!(saved.problems(), []);
        }
    }
}
