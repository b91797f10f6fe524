//! Storage that is full, damaged or from a later release.

use kalaha_play::{
    FriendGame, KeyValueStore, Names, Part, Progress, SaveSlot, Setting, Settings, Speed,
    StorageProblem,
};
use kalaha_rules::{Level, Setup, StonesPerPit};
use proptest::prelude::*;

use crate::support::{Browser, pit, stored_v1, strong};

/// Reads everything, plays a whole game, and changes a setting and the progress.
fn visit(browser: &Browser) -> Vec<StorageProblem> {
    let mut tab = browser.open();
    tab.saved.export();
    tab.new_game(Level::Easy, StonesPerPit::FOUR);
    tab.finish(strong);
    tab.saved.change(|settings: &mut Settings| settings.sound = !settings.sound);
    tab.saved.change(|progress: &mut Progress| progress.puzzle_days.extend([1]));
    tab.saved.problems().to_vec()
}

#[test]
fn play_goes_on_when_storage_is_full_and_what_was_stored_is_intact() {
    let browser = Browser::holding(&stored_v1());
    browser.writes_left.set(Some(0));
    assert_eq!(visit(&browser), [StorageProblem::NotSaving]);
    assert_eq!(browser.contents(), stored_v1());
}

#[test]
fn what_could_not_be_saved_still_counts_during_the_visit() {
    let browser = Browser::default();
    browser.writes_left.set(Some(0));
    let mut tab = browser.open();
    tab.finish(strong);
    assert_eq!(tab.saved.results().len(), 1);
    assert_eq!(tab.saved.game(SaveSlot::Ordinary).as_ref(), Some(tab.live.committed()));
}

#[test]
fn what_waited_for_room_is_written_once_there_is_some() {
    let browser = Browser::default();
    browser.writes_left.set(Some(0));
    let mut tab = browser.open();
    tab.finish(strong);
    tab.new_game(Level::Medium, StonesPerPit::SIX);
    assert!(tab.saved.has_unsaved_play());

    browser.writes_left.set(None);
    tab.saved.save_what_waits();
    assert_eq!(browser.backup(), tab.saved.export());
    assert_eq!(browser.saved().results().len(), 1);
    assert!(tab.saved.problems().is_empty() && !tab.saved.has_unsaved_play());
}

#[test]
fn a_game_that_waited_for_room_does_not_overwrite_another_tabs() {
    let browser = Browser::default();
    browser.writes_left.set(Some(0));
    let mut first = browser.open();
    first.play(pit(2));
    browser.writes_left.set(None);
    let mut second = browser.open();
    second.play(pit(3));

    first.saved.save_what_waits();
    assert_eq!((browser.open().game(), browser.waiting()), (second.game(), vec![first.game()]));
}

#[test]
fn one_unknown_setting_is_named_and_the_others_are_kept() {
    let browser = Browser::holding(&stored_v1());
    let good = browser.saved().value::<Settings>();
    let text = browser.get("kalaha.settings").unwrap().replace("fast", "ludicrous");
    browser.set("kalaha.settings", &text).unwrap();

    let saved = browser.checked();
    assert_eq!(saved.value::<Settings>(), Settings { speed: Speed::default(), ..good });
    assert_eq!(saved.damage(), [Part::Setting(Setting::Speed)]);
    assert_eq!(browser.get("kalaha.damaged.1.kalaha.settings"), Some(text));
}

#[test]
fn any_damaged_value_is_set_aside_and_the_rest_loads() {
    for (key, value) in stored_v1() {
        let wrong_type = r#"{"version":1,"data":7}"#;
        for bad in [&value[..value.len() / 2], "", "null", "[1]", wrong_type] {
            let browser = Browser::holding(&stored_v1());
            browser.set(&key, bad).unwrap();
            let saved = browser.checked();

            let mut expected = stored_v1();
            expected.remove(&key);
            expected.insert(format!("kalaha.damaged.1.{key}"), bad.to_owned());
            assert_eq!(browser.contents(), expected);
            assert_eq!(saved.problems(), [StorageProblem::Damaged]);
        }
    }
}

#[test]
fn reading_writes_nothing_whether_values_are_old_or_damaged() {
    let browser = Browser::holding(&stored_v1());
    for key in ["kalaha.settings", "kalaha.two-players", "kalaha.recent.00000000000000ff"] {
        browser.set(key, "{").unwrap();
    }
    let (before, saved) = (browser.contents(), browser.saved());
    assert_eq!((saved.results().len(), saved.finished_games().count()), (3, 1));
    assert_eq!(saved.game(SaveSlot::TwoPlayers), None);
    saved.export();
    assert_eq!(browser.contents(), before);
}

#[test]
fn a_write_sets_unnoticed_damage_aside_first() {
    let browser = Browser::default();
    browser.set("kalaha.settings", "{").unwrap();
    browser.saved().change(|settings: &mut Settings| settings.sound = true);
    assert_eq!(browser.get("kalaha.damaged.1.kalaha.settings").unwrap(), "{");
    assert!(browser.saved().value::<Settings>().sound);
}

#[test]
fn a_game_with_an_illegal_move_is_set_aside_and_the_choices_outlive_it() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.new_game(Level::Hard, StonesPerPit::FOUR);
    tab.apply(kalaha_play::GameAction::Play(pit(3)));
    let illegal = browser.get("kalaha.game").unwrap().replace(r#""moves":"3""#, r#""moves":"33""#);
    browser.set("kalaha.game", &illegal).unwrap();

    let tab = browser.open();
    assert_eq!(tab.committed().seats.computer(), Some(Level::Hard.into()));
    assert_eq!(
        (tab.committed().setup().map(|it| it.stones), tab.committed().game.plies()),
        (Some(StonesPerPit::FOUR), 0)
    );
    assert_eq!(browser.get("kalaha.damaged.1.kalaha.game"), Some(illegal));
}

#[test]
fn later_damage_does_not_replace_earlier_damage() {
    let browser = Browser::default();
    for bad in ["first", "second"] {
        browser.set("kalaha.game", bad).unwrap();
        browser.open();
    }
    assert_eq!(browser.contents().into_values().collect::<Vec<_>>(), ["first", "second"]);
}

#[test]
fn damage_that_cannot_be_set_aside_is_not_overwritten() {
    let browser = Browser::default();
    browser.set("kalaha.game", "{").unwrap();
    browser.writes_left.set(Some(0));
    assert_eq!(visit(&browser), [StorageProblem::Damaged, StorageProblem::NotSaving]);
    assert_eq!(browser.get("kalaha.game").unwrap(), "{");
}

#[test]
fn values_from_a_later_release_are_left_untouched() {
    let mut newer = stored_v1();
    newer
        .values_mut()
        .for_each(|value| *value = value.replace(r#""version":1"#, r#""version":99"#));
    let browser = Browser::holding(&newer);
    assert_eq!(visit(&browser), [StorageProblem::Newer]);
    browser.saved().reset_results();
    assert!(newer.iter().all(|(key, value)| browser.get(key).as_ref() == Some(value)));
}

proptest! {
    #![proptest_config(crate::seed::seeded(256))]

    #[test]
    fn an_altered_value_is_either_read_or_kept(
        which in any::<prop::sample::Index>(),
        at in any::<prop::sample::Index>(),
        removed in 0..4usize,
        inserted in "[0-9a-z\",:{}\\[\\]/ -]{0,3}|\\PC{0,8}",
    ) {
        let stored: Vec<_> = stored_v1().into_iter().collect();
        let (key, mut value) = which.get(&stored).clone();
        let at = at.index(value.len());
        value.replace_range(at..value.len().min(at + removed), &inserted);
        let browser = Browser::holding(&stored_v1());
        browser.set(&key, &value).unwrap();

        let is_unread = !visit(&browser).is_empty();
        prop_assert!(!is_unread || browser.contents().values().any(|kept| *kept == value));
    }
}

#[test]
fn leaving_is_asked_about_for_every_kind_of_game_that_found_no_room() {
    let browser = Browser::default();
    browser.writes_left.set(Some(0));
    let mut tab = browser.open();
    tab.new_game(Level::Medium, StonesPerPit::SIX);
    assert!(!tab.saved.has_unsaved_play());
    tab.play(pit(2));
    tab.undo_all();
    assert!(tab.saved.has_unsaved_play());

    let mut saved = browser.saved();
    saved.start_friend_game(&FriendGame::new(1, Setup::default(), true, Names::NONE, 0));
    assert!(saved.has_unsaved_play());
}
