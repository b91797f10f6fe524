//! Games from a set position, and taking up or discarding a game that waits.

use kalaha_play::{Backup, GameAction};
use kalaha_rules::{Level, Position, Rules, Side, StonesPerPit};

use crate::support::{BACKUP_V1, Browser, pit, strong, weak};

fn start() -> Position {
    Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South)
}

#[test]
fn a_game_from_a_position_goes_on_after_a_reload_and_leaves_the_ordinary_one_alone() {
    let browser = Browser::default();
    browser.open().play(pit(2));
    let before = browser.contents();

    let mut tab = browser.open_position(start(), None);
    assert_eq!((tab.live.key(), browser.contents()), (None, before.clone()));
    tab.play(pit(1));
    assert_eq!(browser.waiting(), [tab.game()]);

    let mut again = browser.open_position(start(), tab.live.key());
    assert_eq!(again.committed(), tab.committed());
    again.finish(strong);
    assert!(before.iter().all(|(key, value)| browser.contents()[key] == *value));
    assert_eq!((browser.waiting().len(), browser.saved().results().len()), (0, 0));
    assert!(browser.saved().was_finished_here(&again.game(), again.committed().seats));
}

#[test]
fn a_key_does_not_open_a_game_from_another_position() {
    let browser = Browser::default();
    let mut tab = browser.open_position(start(), None);
    tab.play(pit(1));
    let other = Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South);
    assert_eq!(browser.open_position(other, tab.live.key()).position(), other);
}

#[test]
fn starting_over_from_the_position_discards_the_game() {
    let browser = Browser::default();
    let mut tab = browser.open_position(start(), None);
    tab.play(pit(1));
    tab.new_game(Level::Master, StonesPerPit::SIX);
    assert_eq!((tab.position(), browser.waiting()), (start(), vec![]));
}

fn with_a_waiting_game() -> Browser {
    let browser = Browser::default();
    browser.open().play(pit(4));
    browser.import(&Backup::from_text(BACKUP_V1).unwrap());
    browser
}

#[test]
fn taking_a_game_up_makes_the_one_on_the_board_wait() {
    let browser = with_a_waiting_game();
    let (own, (key, waiting)) = (browser.open().game(), browser.saved().waiting_games().remove(0));
    assert!(browser.saved().resume_waiting(key, 0));
    assert_eq!((browser.open().game(), browser.waiting()), (waiting.saved.game, vec![own]));
}

#[test]
fn neither_game_is_lost_if_the_room_runs_out_while_one_is_taken_up() {
    for writes in 0..3 {
        let browser = with_a_waiting_game();
        let all = || {
            let mut games = browser.waiting();
            games.push(browser.open().game());
            games
        };
        let (before, key) = (all(), browser.saved().waiting_games()[0].0);
        browser.writes_left.set(Some(writes));
        browser.saved().resume_waiting(key, 0);
        assert!(before.iter().all(|game| all().contains(game)), "after {writes} writes");
    }
}

#[test]
fn a_game_discarded_from_the_list_stays_away() {
    let browser = with_a_waiting_game();
    let backup = browser.backup();
    browser.saved().discard_waiting(browser.saved().waiting_games()[0].0);
    assert_eq!(browser.import(&backup).discarded, 1);
    assert_eq!(browser.waiting(), []);
}

#[test]
fn two_tabs_on_one_game_from_a_position_follow_each_other() {
    let browser = Browser::default();
    let mut first = browser.open_position(start(), None);
    first.play(pit(1));
    let mut second = browser.open_position(start(), first.live.key());
    second.play(weak(second.position()));
    first.apply(GameAction::Sync);
    assert_eq!(first.committed(), second.committed());
}
