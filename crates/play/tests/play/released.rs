//! Every released format opens whole. The fixtures are never edited: a new format adds a folder.

use std::collections::BTreeMap;

use kalaha_play::{Backup, Choices, Opponent, Settings, Slot, Speed, Theme, Vault};
use kalaha_rules::{Level, Side, Stones, format_moves};
use kalaha_text::Lang;

use crate::support::Browser;

pub const BACKUP_V1: &str = include_str!("../fixtures/v1/backup.json");

pub fn stored_v1() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!("../fixtures/v1/storage.json")).unwrap()
}

fn assert_holds_v1(vault: &mut Vault) {
    let settings = Settings {
        speed: Speed::Fast,
        sound: true,
        vibration: false,
        preview: false,
        theme: Theme::Dark,
        language: Some(Lang::Da),
        shortcuts: false,
    };
    assert_eq!(vault.settings(), settings);
    let choices = Choices { level: Level::Svaer, stones: Stones::Four, next_starter: Side::North };
    assert_eq!(vault.choices(), choices);

    let games = [Slot::Ordinary, Slot::TwoPlayers].map(|slot| {
        let session = vault.session(slot).unwrap();
        (session.opponent, format_moves(session.game.moves()), session.helped)
    });
    let ordinary = (Opponent::Computer(Level::Svaer), "21".to_owned(), true);
    assert_eq!(games, [ordinary, (Opponent::Person, "12".to_owned(), false)]);

    let results: Vec<_> =
        vault.results().iter().map(|it| (it.level, it.margin, it.helped)).collect();
    assert_eq!(
        results,
        [(Level::Let, 28, false), (Level::Mellem, 0, true), (Level::Mester, -8, false)]
    );
    let recent: Vec<_> =
        vault.recent_games().iter().map(|(_, it)| it.game.position().lead(Side::South)).collect();
    assert_eq!(recent, [28]);

    let progress = vault.progress();
    assert_eq!(Vec::from_iter(progress.lessons), ["sow"]);
    assert_eq!(Vec::from_iter(progress.puzzles), [7, 4_000_000_000]);
    assert_eq!(Vec::from_iter(progress.puzzle_days), [20_810, 20_811]);
    assert_eq!(vault.troubles(), []);
}

#[test]
fn version_1_storage_opens_whole() {
    assert_holds_v1(&mut Browser::holding(&stored_v1()).vault());
}

#[test]
fn a_version_1_backup_opens_whole() {
    let mut vault = Browser::default().vault();
    vault.import(&Backup::from_file(BACKUP_V1.as_bytes()).unwrap());
    assert_holds_v1(&mut vault);
}
