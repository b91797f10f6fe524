//! How a value of an earlier version is written again. `releases` opens each release whole.

use kalaha_play::{
    KeyValueStore, NextGame, Part, Setting, Settings, Speed, Starter, StorageProblem,
};
use kalaha_rules::{Rules, StonesPerPit};
use serde_json::Value;

use crate::support::{Browser, pit, stored_v1};

fn stored(browser: &Browser, key: &str) -> Value {
    browser.get_json(key).unwrap().unwrap()
}

/// A browser whose settings, choices and results are split between several keys.
fn with_former_keys() -> Browser {
    let stored = include_str!("../releases/9b9331e/storage.json");
    Browser::holding(&serde_json::from_str(stored).unwrap())
}

#[test]
fn a_game_stays_as_it_was_stored_until_the_next_move() {
    let browser = Browser::holding(&stored_v1());
    let mut tab = browser.open();
    assert_eq!(browser.contents(), stored_v1());

    tab.settle();
    tab.play(pit(4));
    let game = stored(&browser, "kalaha.game");
    assert_eq!((&game["version"], game["data"].get("opponent")), (&4.into(), None));
    assert_eq!(browser.open().game(), tab.game());
}

#[test]
fn a_change_gathers_a_split_value_under_one_key() {
    let browser = with_former_keys();
    let settings = browser.saved().change(|it: &mut Settings| it.coach = false);
    let next = browser.saved().change(|it: &mut NextGame| it.stones = StonesPerPit::FOUR);
    assert_eq!((settings.speed, settings.starter), (Speed::Fast, Starter::Person));
    assert_eq!(next.variant.rules, Rules::AVALANCHE);
    assert_eq!((browser.saved().value(), browser.saved().value()), (settings, next));
    assert_eq!((browser.get("kalaha.options"), browser.get("kalaha.house")), (None, None));
}

#[test]
fn the_former_keys_stay_while_storage_is_full() {
    let browser = with_former_keys();
    let before = browser.contents();
    browser.writes_left.set(Some(0));
    browser.saved().change(|it: &mut Settings| it.coach = false);
    assert_eq!(browser.get("kalaha.options").as_ref(), before.get("kalaha.options"));
}

#[test]
fn a_tab_of_an_older_release_cannot_undo_a_later_change() {
    let browser = with_former_keys();
    let old = browser.get("kalaha.options").unwrap();
    browser.saved().change(|it: &mut Settings| it.coach = false);
    browser.set("kalaha.options", &old).unwrap();
    assert!(!browser.checked().value::<Settings>().coach);
}

#[test]
fn damage_to_one_part_of_a_split_value_spares_the_rest() {
    for (key, coach, speed) in
        [("kalaha.options", false, Speed::Fast), ("kalaha.settings", true, Speed::Normal)]
    {
        let browser = with_former_keys();
        browser.set(key, "{").unwrap();
        let saved = browser.checked();
        let settings: Settings = saved.value();
        assert_eq!((settings.coach, settings.speed), (coach, speed));
        assert_eq!(saved.problems(), [StorageProblem::Damaged]);
        assert_eq!(browser.get(&format!("kalaha.damaged.1.{key}")).unwrap(), "{");
    }

    let browser = with_former_keys();
    let options = browser.get("kalaha.options").unwrap().replace("person", "nobody");
    browser.set("kalaha.options", &options).unwrap();
    assert_eq!(browser.checked().damage(), [Part::Setting(Setting::Starter)]);
    let settings: Settings = browser.saved().value();
    assert_eq!((settings.coach, settings.speed), (true, Speed::Fast));
    assert_eq!(browser.checked().problems(), []);
}

#[test]
fn a_reset_deletes_the_results_under_every_former_key() {
    let browser = with_former_keys();
    browser.saved().reset_results();
    for prefix in ["kalaha.result.", "kalaha.adaptive.", "kalaha.house-result."] {
        assert_eq!(browser.keys(prefix), [""; 0]);
    }
}
