//! Values of earlier versions. `kalaha-released` opens each released format whole.

use kalaha_play::{Backup, KeyValueStore, SaveSlot};
use kalaha_rules::{Level, Seats};
use serde_json::{Value, json};

use crate::support::{BACKUP_V1, Browser, pit, stored_v1};

fn stored(browser: &Browser, key: &str) -> Value {
    browser.get_json(key).unwrap().unwrap()
}

#[test]
fn a_game_of_version_1_gets_seats_and_is_next_written_as_version_2() {
    let browser = Browser::holding(&stored_v1());
    let mut tab = browser.open();
    assert_eq!(tab.committed().seats, Seats::against(Level::Svaer));
    assert_eq!(tab.saved.game(SaveSlot::TwoPlayers).unwrap().seats, Seats::TWO_PEOPLE);
    assert_eq!(browser.contents(), stored_v1());

    tab.settle();
    tab.play(pit(4));
    let game = stored(&browser, "kalaha.game");
    assert_eq!(game["version"], 2);
    assert_eq!(
        game["data"]["seats"],
        json!({ "south": "person", "north": { "computer": "svaer" } })
    );
    assert_eq!(game["data"].get("opponent"), None);
    assert_eq!(stored(&browser, "kalaha.choices")["version"], 1);
}

#[test]
fn a_backup_of_version_1_becomes_what_the_same_storage_exports() {
    let exported = Browser::holding(&stored_v1()).saved().export();
    assert_eq!(Backup::from_text(BACKUP_V1), Ok(exported.clone()));
    assert_eq!(serde_json::to_value(exported).unwrap()["version"], 2);
}
