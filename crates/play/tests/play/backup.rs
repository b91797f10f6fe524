//! The backup file.

use kalaha_play::{Backup, BackupError, KeyValueStore, Name, Part, TwoPlayerOptions};
use proptest::prelude::*;

use crate::support::{BACKUP_V1, Browser, stored_v1};

fn changed(from: &str, to: &str) -> String {
    assert!(BACKUP_V1.contains(from), "{from}");
    BACKUP_V1.replacen(from, to, 1)
}

#[test]
fn an_export_restores_everything_in_an_empty_browser() {
    let (backup, browser) = (Browser::holding(&stored_v1()).backup(), Browser::default());
    browser.import(&backup);
    assert!(browser.contents().keys().eq(stored_v1().keys()));
    assert_eq!(browser.backup(), backup);
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let sorted: serde_json::Value = serde_json::from_str(BACKUP_V1).unwrap();
    let edited = serde_json::to_string_pretty(&sorted).unwrap().replace('\n', "\r\n") + "\r\n";
    for text in [format!("\u{feff}{edited}"), format!("{edited}\u{1a}"), edited] {
        assert_eq!(Backup::from_text(&text).unwrap(), Backup::from_text(BACKUP_V1).unwrap());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let cases = [
        (" \r\n", BackupError::Empty),
        ("\u{fffd}PNG\r\n", BackupError::NotABackup),
        ("name;score", BackupError::NotABackup),
        (r#"{"name":"package"}"#, BackupError::NotABackup),
        (&BACKUP_V1[..300], BackupError::CutOff),
        (&changed(r#""version":1"#, "\n\"version\":1,"), BackupError::Broken { line: 2 }),
        (&changed(r#""version":1"#, r#""version":99"#), BackupError::Newer),
    ];
    for (file, cause) in cases {
        assert_eq!(Backup::from_text(file), Err(cause));
    }
}

#[test]
fn one_impossible_value_is_named_and_the_rest_is_taken() {
    let cases = [
        (changed(r#""moves":"21""#, r#""moves":"27""#), Part::Game),
        (changed(r#""margin":-8"#, r#""margin":-80"#), Part::Result),
    ];
    for (file, part) in cases {
        let browser = Browser::default();
        assert_eq!(browser.import(&Backup::from_text(&file).unwrap()).unreadable, [part]);
        assert_eq!(browser.contents().len(), stored_v1().len() - 1);
    }
}

#[test]
fn values_from_a_later_release_are_exported_and_an_import_counts_them() {
    let browser = Browser::holding(&stored_v1());
    browser.set("kalaha.progress", r#"{"version":99,"data":"later progress"}"#).unwrap();
    browser.set("kalaha.unheard-of", r#"{"version":1,"data":"a later kind"}"#).unwrap();
    let file = browser.saved().export().to_json();
    assert!(file.contains("later progress") && file.contains("a later kind"));

    let report = Browser::default().import(&browser.backup());
    assert_eq!((report.newer, report.results), (2, 3));
}

proptest! {
    #![proptest_config(crate::seed::seeded(512))]

    #[test]
    fn arbitrary_text_is_refused(file in any::<String>()) {
        prop_assert!(Backup::from_text(&file).is_err());
    }

    #[test]
    fn an_altered_file_is_refused_or_imports_soundly(
        at in 0..BACKUP_V1.len(),
        byte in prop_oneof![b'0'..=b'9', any::<u8>()],
    ) {
        let mut file = BACKUP_V1.as_bytes().to_vec();
        file[at] = byte;
        if let Ok(backup) = Backup::from_text(&String::from_utf8_lossy(&file)) {
            let mut saved = Browser::holding(&stored_v1()).saved();
            saved.import(&backup, 0);
            prop_assert!(!saved.import(&backup, 0).changed_anything);
            prop_assert_eq!(saved.problems(), []);
        }
    }
}

#[test]
fn a_file_in_another_encoding_is_refused_unless_it_has_lost_nothing() {
    let file = |name: &str| {
        let browser = Browser::default();
        browser.saved().change(|it: &mut TwoPlayerOptions| it.own_name = Name::new(name));
        browser.backup().to_json()
    };
    let read = |bytes: &[u8]| Backup::from_file(&String::from_utf8_lossy(bytes), bytes.len()).err();
    let latin = |name| Vec::from_iter(file(name).chars().map(|it| u8::try_from(it).unwrap()));
    assert_eq!(
        [latin("Åse"), latin("Bo")].map(|it| read(&it)),
        [Some(BackupError::WrongEncoding), None]
    );
    // An earlier import may have garbled a name, and that is no reason to lose the rest.
    assert_eq!(["Åse", "\u{fffd}se"].map(|name| read(file(name).as_bytes())), [None, None]);
}
