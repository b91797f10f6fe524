//! One tab: moves, undo, tips, starting and counting.

use kalaha_play::{Action, GameId, Outcome, RECENT_GAMES, Slot, Table};
use kalaha_rules::{Level, Position, Side, Stones};

use crate::support::{Browser, answer, pit, strong, weak};

#[test]
fn a_move_is_refused_until_the_board_has_caught_up() {
    let mut tab = Browser::default().open();
    tab.apply(Action::Play(pit(1)));
    tab.apply(Action::Play(pit(2)));
    assert_eq!(tab.session().game.plies(), 1);
    tab.apply(Action::Skip);
    tab.apply(Action::Play(pit(2)));
    assert_eq!(tab.session().game.plies(), 2);
}

#[test]
fn undo_takes_back_all_that_the_computer_played_after_the_move() {
    let mut tab = Browser::default().open();
    tab.new_game(Level::Let, Stones::Six);
    tab.play(pit(1));
    let mut longest_reply = 0;
    while !tab.position().is_over() {
        let (before, choice) =
            (tab.session().game.clone(), tab.position().legal_moves().last().unwrap());
        tab.play(choice);
        longest_reply = longest_reply.max(tab.session().game.plies() - before.plies() - 1);
        tab.apply(Action::Undo);
        assert_eq!(tab.session().game, before);
        assert_eq!(tab.table.playback().frame().shown, before);
        tab.play(choice);
    }
    assert!(longest_reply > 1);
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let mut tab = Browser::default().open();
    tab.play(pit(2));
    tab.new_game(Level::Let, Stones::Six);
    tab.settle();
    let opening = tab.session().game.clone();
    assert!(opening.plies() > 0);
    tab.play(pit(3));
    tab.apply(Action::Undo);
    tab.apply(Action::Undo);
    assert_eq!(tab.session().game, opening);
}

#[test]
fn only_the_first_beat_of_a_persons_move_answers_a_tap() {
    let mut tab = Browser::default().open();
    assert!(!tab.table.is_answering_tap());
    tab.apply(Action::Play(pit(2)));
    assert!(tab.table.is_answering_tap());
    tab.apply(Action::Answer(answer(tab.table.wanted_query().unwrap())));
    while !tab.table.playback().is_settled() {
        tab.apply(Action::Tick);
        assert!(!tab.table.is_answering_tap());
    }
}

#[test]
fn a_late_answer_is_dropped() {
    let mut tab = Browser::default().open();
    tab.apply(Action::Play(pit(2)));
    let late = answer(tab.table.wanted_query().unwrap());
    tab.apply(Action::Undo);
    tab.apply(Action::Play(pit(3)));
    tab.apply(Action::Answer(late));
    assert_eq!(tab.session().game.plies(), 1);
}

#[test]
fn a_tip_asked_for_early_comes_on_the_players_turn_and_goes_with_the_move() {
    let mut tab = Browser::default().open();
    tab.apply(Action::Play(pit(2)));
    tab.apply(Action::AskTip);
    assert!(tab.table.tip().is_none());
    tab.settle();
    assert!(tab.table.tip().is_some() && tab.session().helped);
    tab.play(pit(3));
    assert!(tab.table.tip().is_none());
}

#[test]
fn the_start_alternates_across_visits_unless_the_player_never_moved() {
    let browser = Browser::default();
    let starter_after = |moves: bool| {
        let mut tab = browser.open();
        tab.settle();
        if moves {
            tab.play(pit(4));
        }
        tab.new_game(Level::Mellem, Stones::Four);
        tab.session().game.start().turn().unwrap()
    };
    let starters = [false, true, false, true].map(starter_after);
    assert_eq!(starters, [Side::South, Side::North, Side::North, Side::South]);
}

#[test]
fn lose_undo_and_win_is_one_win_and_lose_undo_and_abandon_is_one_loss() {
    let mut tab = Browser::default().open();
    tab.finish(weak);
    tab.undo_all();
    tab.finish(strong);
    tab.new_game(Level::Let, Stones::Six);
    tab.finish(weak);
    tab.apply(Action::Undo);
    tab.new_game(Level::Let, Stones::Six);

    let results = tab.vault.results();
    let results: Vec<_> = results.iter().map(|it| (it.outcome(), it.helped)).collect();
    assert_eq!(results, [(Outcome::Win, true), (Outcome::Loss, false)]);
}

#[test]
fn an_unaided_win_is_not_lost_by_playing_around_afterwards() {
    let mut tab = Browser::default().open();
    tab.finish(strong);
    let first = tab.vault.results();
    for choose in [weak, strong] {
        tab.undo_all();
        tab.finish(choose);
    }
    assert_eq!(tab.vault.results(), first);
    assert!(!first[0].helped);
}

#[test]
fn a_reset_is_not_undone_by_the_finished_game_still_on_the_board() {
    let browser = Browser::default();
    browser.open().finish(strong);
    browser.vault().reset_results();
    let mut tab = browser.open();
    tab.apply(Action::Sync);
    tab.new_game(Level::Let, Stones::Six);
    assert_eq!(tab.vault.results(), []);
}

#[test]
fn other_kinds_of_game_leave_the_ordinary_one_alone() {
    let browser = Browser::default();
    browser.open().play(pit(2));
    let before = browser.contents();

    let mut tab = browser.open();
    let start = Position::start(Stones::Four, Side::South);
    tab.table = Table::from_position(start, Level::Mester, GameId::new(99));
    tab.finish(strong);
    assert_eq!(browser.contents(), before);

    browser.open_slot(Slot::TwoPlayers).finish(strong);
    assert!(before.iter().all(|(key, value)| browser.contents()[key] == *value));
    assert_eq!(browser.vault().results(), []);
    assert_eq!(browser.vault().recent_games().len(), 1);
}

#[test]
fn only_the_latest_games_are_kept_whole() {
    let mut tab = Browser::default().open();
    let mut ids = Vec::new();
    for _ in 0..RECENT_GAMES + 3 {
        tab.new_game(Level::Let, Stones::Four);
        tab.finish(weak);
        ids.insert(0, tab.session().id);
    }
    let kept: Vec<GameId> = tab.vault.recent_games().into_iter().map(|(id, _)| id).collect();
    assert_eq!(kept, ids[..RECENT_GAMES]);
    assert_eq!(tab.vault.results().len(), ids.len());
}
