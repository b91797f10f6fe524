//! Two tabs on one storage, and tabs that close at a bad moment.

use kalaha_play::{GameAction, GameNews, SaveSlot, Settings, Speed};
use kalaha_rules::{Level, StonesPerPit};

use crate::support::{Browser, Tab, answer, pit, strong, weak};

#[test]
fn an_idle_tab_follows_and_its_stale_move_is_dropped() {
    let browser = Browser::default();
    let (mut active, mut idle) = (browser.open(), browser.open());
    active.play(pit(2));
    idle.apply(GameAction::Play(pit(5)));
    assert_eq!(idle.committed(), active.committed());
    assert_eq!(browser.open().committed(), active.committed());
}

#[test]
fn an_onlookers_late_answer_does_not_overwrite_newer_progress() {
    let browser = Browser::default();
    let (mut active, mut idle) = (browser.open(), browser.open());
    active.apply(GameAction::Play(pit(2)));
    idle.apply(GameAction::Sync);
    let late = answer(idle.live.wanted_request().unwrap());
    active.settle();
    active.play(pit(3));
    idle.apply(GameAction::Answer(late));
    assert_eq!(browser.open().committed(), active.committed());
}

/// Each has a game of its own under way, and the second has the slot.
fn side_by_side(browser: &Browser, slot: SaveSlot) -> (Tab, Tab) {
    let mut first = browser.open_slot(slot);
    first.play(pit(2));
    let elsewhere = Browser::default();
    let mut other = elsewhere.open_slot(slot);
    other.new_game(Level::Hard, StonesPerPit::FOUR);
    other.play(pit(5));
    browser.import(&elsewhere.backup());
    browser.saved().resume_waiting(other.committed().id, 0);
    let mut second = browser.open_slot(slot);
    second.play(weak(second.position()));
    (first, second)
}

#[test]
fn a_game_discarded_in_one_tab_is_gone_in_the_other_and_never_counts() {
    for slot in [SaveSlot::Ordinary, SaveSlot::TwoPlayers] {
        for action in [GameAction::Play(pit(4)), GameAction::AskTip] {
            let browser = Browser::default();
            let mut first = browser.open_slot(slot);
            first.play(pit(2));
            let mut second = browser.open_slot(slot);
            second.new_game(Level::Hard, StonesPerPit::FOUR);
            second.settle();
            second.play(pit(5));

            first.apply(action);
            assert_eq!(first.news, [GameNews::ReplacedElsewhere]);
            assert_eq!(first.committed(), second.committed());
            assert_eq!(browser.open_slot(slot).committed(), second.committed());
            assert_eq!((browser.waiting().len(), browser.saved().results().len()), (0, 0));
        }
    }
}

#[test]
fn a_move_that_takes_the_slot_makes_the_other_tabs_game_wait_and_says_so() {
    for slot in [SaveSlot::Ordinary, SaveSlot::TwoPlayers] {
        let browser = Browser::default();
        let (mut first, second) = side_by_side(&browser, slot);
        first.play(weak(first.position()));
        assert_eq!(first.news, [GameNews::Displaced]);
        assert_eq!(browser.open_slot(slot).game(), first.game());
        assert_eq!(browser.waiting(), [second.game()]);
    }
}

#[test]
fn two_games_played_side_by_side_both_count() {
    let browser = Browser::default();
    let (mut first, mut second) = side_by_side(&browser, SaveSlot::Ordinary);
    while !(first.position().is_over() && second.position().is_over()) {
        for tab in [&mut second, &mut first] {
            tab.settle();
            if !tab.position().is_over() {
                tab.play(weak(tab.position()));
            }
        }
    }
    let mut levels: Vec<Level> =
        browser.saved().results().iter().filter_map(|it| it.computer.level()).collect();
    levels.sort();
    assert_eq!(levels, [Level::Easy, Level::Hard]);
    assert_eq!(browser.waiting(), []);
}

#[test]
fn the_same_game_finished_in_both_counts_once() {
    let browser = Browser::default();
    browser.open().play(pit(2));
    let (mut first, mut second) = (browser.open(), browser.open());
    first.finish(strong);
    second.apply(GameAction::Sync);
    second.apply(GameAction::Undo);
    second.finish(strong);
    assert_eq!(browser.saved().results().len(), 1);
}

#[test]
fn a_tab_closed_after_any_write_resumes_and_counts_once() {
    let uninterrupted = Browser::default();
    uninterrupted.writes_left.set(Some(usize::MAX));
    uninterrupted.open().finish(weak);
    let writes = usize::MAX - uninterrupted.writes_left.get().unwrap();

    for closed_after in 1..=writes {
        let browser = Browser::default();
        browser.writes_left.set(Some(closed_after));
        browser.open().finish(weak);
        browser.writes_left.set(None);
        let mut tab = browser.open();
        assert!(tab.committed().person_has_moved());
        tab.apply(GameAction::Sync);
        tab.finish(weak);
        assert_eq!(browser.saved().results().len(), 1, "closed after {closed_after} writes");
    }
}

#[test]
fn each_tabs_setting_stays() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.saved(), browser.saved());
    second.value::<Settings>();
    first.change(|settings: &mut Settings| settings.sound = true);
    let settings = second.change(|settings: &mut Settings| settings.speed = Speed::Fast);
    assert!(settings.sound && settings.speed == Speed::Fast);
}
