//! How a backup meets what is already here.

use kalaha_play::{
    Backup, ColourScheme, FriendGame, GameAction, Names, NextGame, Part, SaveSlot, Setting,
    Settings, Speed,
};
use kalaha_rules::{Level, Position, Rules, Setup, Side, StonesPerPit};

use crate::support::{BACKUP_V1, Browser, pit, stored_v1, strong, weak};

fn backup() -> Backup {
    Backup::from_text(BACKUP_V1).unwrap()
}

#[test]
fn an_import_merges_and_a_second_one_changes_nothing() {
    let browser = Browser::default();
    browser.open().finish(strong);
    assert_eq!(browser.import(&backup()).results, 3);
    assert_eq!(browser.saved().results().len(), 4);
    assert!(browser.saved().game(SaveSlot::TwoPlayers).is_some());

    let merged = browser.contents();
    assert!(!browser.import(&backup()).changed_anything);
    assert_eq!(browser.contents(), merged);
}

#[test]
fn the_report_names_the_settings_that_were_taken_and_those_that_were_kept() {
    let browser = Browser::default();
    browser.saved().change(|settings: &mut Settings| settings.speed = Speed::Slow);
    let (report, settings) = (browser.import(&backup()), browser.saved().value::<Settings>());
    assert_eq!((settings.speed, settings.theme), (Speed::Slow, ColourScheme::Dark));
    assert_eq!(report.settings_kept, [Part::Setting(Setting::Speed)]);
    assert!(report.settings_taken.contains(&Part::Setting(Setting::Theme)));
}

#[test]
fn the_backups_game_waits_when_another_is_under_way() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.play(pit(4));
    let report = browser.import(&backup());
    assert_eq!((report.waiting, report.resumed), (1, vec![SaveSlot::TwoPlayers]));
    assert_eq!(browser.open().game(), tab.game());
    assert_eq!(browser.waiting(), [Browser::holding(&stored_v1()).open().game()]);
    assert!(!browser.import(&backup()).changed_anything);
}

#[test]
fn a_game_that_is_undone_to_its_start_keeps_its_board() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.play(pit(4));
    tab.undo_all();
    assert_eq!(browser.import(&backup()).waiting, 1);
    assert!(browser.open().committed().can_redo());
}

#[test]
fn a_better_finish_of_the_same_game_is_no_new_result() {
    let here = Browser::default();
    here.open().play(pit(2));
    let there = Browser::holding(&here.contents());
    here.open().finish(weak);
    there.open().finish(strong);
    let report = here.import(&there.backup());
    assert_eq!((report.results, report.better_results, report.finished), (0, 1, 1));
}

#[test]
fn a_game_that_took_another_line_elsewhere_waits_beside_this_one() {
    let (here, there) = (Browser::holding(&stored_v1()), Browser::holding(&stored_v1()));
    let (own, mut other) = (here.open().game(), there.open());
    other.undo_all();
    other.play(pit(5));
    assert_eq!(here.import(&there.backup()).waiting, 1);
    assert_eq!((here.open().game(), here.waiting()), (own, vec![other.game()]));
}

#[test]
fn a_game_that_went_further_elsewhere_goes_on_from_there_and_stays_helped() {
    let here = Browser::default();
    here.open().play(pit(2));
    let there = Browser::holding(&here.contents());
    let (mut own, mut other) = (here.open(), there.open());
    own.apply(GameAction::AskTip);
    own.settle();
    other.play(weak(other.position()));

    here.import(&there.backup());
    assert_eq!((here.open().game(), here.waiting()), (other.game(), vec![]));
    assert!(here.open().committed().helped);
}

#[test]
fn a_game_that_was_discarded_here_does_not_come_back_or_change_the_level() {
    let browser = Browser::holding(&stored_v1());
    browser.open().new_game(Level::Master, StonesPerPit::SIX);
    let report = browser.import(&backup());
    assert!(report.discarded == 1 && !report.changed_anything);
    assert_eq!(browser.saved().value::<NextGame>().computer, Level::Master.into());
}

#[test]
fn a_game_that_was_finished_since_does_not_come_back() {
    let browser = Browser::holding(&stored_v1());
    let mut tab = browser.open();
    tab.finish(strong);
    tab.new_game(Level::Easy, StonesPerPit::SIX);
    assert!(!browser.import(&backup()).changed_anything);
}

#[test]
fn moves_that_wait_for_redo_outlast_an_import_of_another_line() {
    let here = Browser::default();
    let mut tab = here.open();
    tab.play(pit(2));
    let backup = here.backup();
    tab.undo_all();
    tab.play(pit(4));
    tab.undo_all();
    assert!(tab.committed().is_under_way());
    assert_eq!(here.import(&backup).waiting, 1);
    assert_eq!(here.open().committed(), tab.committed());
}

#[test]
fn an_import_reads_storage_in_proportion_to_its_size() {
    let reads = |games: u64| {
        let there = Browser::default();
        for number in 1..=games {
            let game = FriendGame::new(number << 8, Setup::default(), true, Names::NONE, 0);
            there.saved().start_friend_game(&game);
            let start = Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South);
            there.open_position(start, None).play(pit(2));
        }
        let here = Browser::default();
        let report = here.import(&there.backup());
        assert_eq!([report.friend_games, report.waiting], [games as usize; 2]);
        here.reads.get()
    };
    assert!(reads(40) <= 2 * reads(20));
}
