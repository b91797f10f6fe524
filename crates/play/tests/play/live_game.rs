//! One tab: moves, undo, tips, starting and counting.

use kalaha_play::{GameAction, GameId, LiveGame, SaveSlot, SavedGame};
use kalaha_rules::{Level, Outcome, Position, Rules, Seat, Seats, Side, StonesPerPit};

use crate::support::{Browser, Tab, answer, pit, strong, weak};

#[test]
fn a_move_is_refused_until_the_board_has_caught_up() {
    let mut tab = Browser::default().open();
    tab.apply(GameAction::Play(pit(1)));
    tab.apply(GameAction::Play(pit(2)));
    assert_eq!(tab.committed().game.plies(), 1);
    tab.apply(GameAction::Skip);
    tab.apply(GameAction::Play(pit(2)));
    assert_eq!(tab.committed().game.plies(), 2);
}

#[test]
fn undo_takes_back_all_that_the_computer_played_after_the_move() {
    let mut tab = Browser::default().open();
    tab.new_game(Level::Easy, StonesPerPit::SIX);
    tab.play(pit(1));
    let mut longest_reply = 0;
    while !tab.position().is_over() {
        let (before, choice) =
            (tab.committed().game.clone(), tab.position().legal_moves().last().unwrap());
        tab.play(choice);
        longest_reply = longest_reply.max(tab.committed().game.plies() - before.plies() - 1);
        tab.apply(GameAction::Undo);
        assert_eq!(tab.committed().game, before);
        assert_eq!(tab.live.playback().shown(), before);
        tab.play(choice);
    }
    assert!(longest_reply > 1);
}

#[test]
fn redo_plays_again_what_each_undo_took_back_also_after_a_reload() {
    let browser = Browser::default();
    let (mut tab, mut turns) = (browser.open(), Vec::new());
    for _ in 0..4 {
        tab.play(weak(tab.position()));
        turns.push(tab.game());
    }
    tab.undo_all();
    let mut tab = browser.open();
    for turn in turns {
        assert!(tab.committed().can_redo());
        tab.apply(GameAction::Redo);
        assert_eq!(tab.live.playback().shown(), turn);
    }
    assert!(!tab.committed().can_redo());
}

#[test]
fn another_move_ends_the_chance_to_redo() {
    let mut tab = Browser::default().open();
    tab.play(pit(2));
    tab.apply(GameAction::Undo);
    tab.play(pit(3));
    assert!(!tab.committed().can_redo());
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let mut tab = Browser::default().open();
    tab.play(pit(2));
    tab.new_game(Level::Easy, StonesPerPit::SIX);
    tab.settle();
    let opening = tab.committed().game.clone();
    assert!(opening.plies() > 0);
    tab.play(pit(3));
    tab.apply(GameAction::Undo);
    tab.apply(GameAction::Undo);
    assert_eq!(tab.committed().game, opening);
}

#[test]
fn only_the_first_beat_of_a_persons_move_answers_a_tap() {
    let mut tab = Browser::default().open();
    assert!(!tab.live.is_answering_tap());
    tab.apply(GameAction::Play(pit(2)));
    assert!(tab.live.is_answering_tap());
    tab.apply(GameAction::Answer(answer(tab.live.wanted_request().unwrap())));
    while !tab.live.playback().is_settled() {
        tab.apply(GameAction::Tick);
        assert!(!tab.live.is_answering_tap());
    }
}

#[test]
fn a_late_answer_is_dropped() {
    let mut tab = Browser::default().open();
    tab.apply(GameAction::Play(pit(2)));
    let late = answer(tab.live.wanted_request().unwrap());
    tab.apply(GameAction::Undo);
    tab.apply(GameAction::Play(pit(3)));
    tab.apply(GameAction::Answer(late));
    assert_eq!(tab.committed().game.plies(), 1);
}

#[test]
fn a_tip_asked_for_early_comes_on_the_players_turn_and_goes_with_the_move() {
    let mut tab = Browser::default().open();
    tab.apply(GameAction::Play(pit(2)));
    tab.apply(GameAction::AskTip);
    assert!(tab.live.tip().is_none());
    tab.settle();
    assert!(tab.live.tip().is_some() && tab.committed().helped);
    tab.play(pit(3));
    assert!(tab.live.tip().is_none());
}

#[test]
fn a_tip_that_never_shows_is_no_help() {
    let mut tab = Browser::default().open();
    tab.apply(GameAction::AskTip);
    tab.apply(GameAction::Play(pit(2)));
    tab.finish(strong);
    assert!(!tab.saved.results()[0].helped);
}

#[test]
fn an_end_that_was_never_shown_does_not_count() {
    let leave: [fn(&mut Tab); 2] =
        [|tab| tab.apply(GameAction::Undo), |tab| tab.new_game(Level::Easy, StonesPerPit::SIX)];
    for leave in leave {
        let mut tab = Browser::default().open();
        tab.finish_unseen(weak);
        assert!(tab.committed().is_under_way());
        leave(&mut tab);
        assert_eq!((tab.saved.results().len(), tab.saved.finished_games().count()), (0, 0));
    }
}

#[test]
fn an_end_that_a_reload_shows_counts() {
    let browser = Browser::default();
    browser.open().finish_unseen(weak);
    browser.open().apply(GameAction::Sync);
    assert_eq!(browser.saved().results().len(), 1);
}

#[test]
fn both_finishes_of_a_game_are_kept_and_one_counts() {
    for order in [[strong, weak], [weak, strong]] {
        let mut tab = Browser::default().open();
        let [first, second] = order.map(|choose| {
            tab.undo_all();
            tab.finish(choose);
            tab.game()
        });
        let kept = tab.saved.finished_games().map(|(_, it)| it.game);
        assert_eq!(Vec::from_iter(kept), [second, first]);
        assert_eq!(tab.saved.results().len(), 1);
    }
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
        tab.new_game(Level::Medium, StonesPerPit::FOUR);
        tab.committed().game.start().turn().unwrap()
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
    tab.new_game(Level::Easy, StonesPerPit::SIX);
    tab.finish(weak);
    tab.apply(GameAction::Undo);
    tab.new_game(Level::Easy, StonesPerPit::SIX);

    let results = tab.saved.results();
    let results: Vec<_> = results.iter().map(|it| (it.outcome(), it.helped)).collect();
    assert_eq!(results, [(Outcome::Win, true), (Outcome::Loss, false)]);
}

#[test]
fn an_unaided_win_is_not_lost_by_playing_around_afterwards() {
    let mut tab = Browser::default().open();
    tab.finish(strong);
    let first = tab.saved.results();
    for choose in [weak, strong] {
        tab.undo_all();
        tab.finish(choose);
    }
    assert_eq!(tab.saved.results(), first);
    assert!(!first[0].helped);
}

#[test]
fn a_reset_is_not_undone_by_the_finished_game_still_on_the_board() {
    let browser = Browser::default();
    browser.open().finish(strong);
    browser.saved().reset_results();
    let mut tab = browser.open();
    tab.apply(GameAction::Sync);
    tab.new_game(Level::Easy, StonesPerPit::SIX);
    assert_eq!(tab.saved.results(), []);
}

#[test]
fn other_kinds_of_game_leave_the_ordinary_one_alone() {
    let browser = Browser::default();
    browser.open().play(pit(2));
    let before = browser.contents();

    let mut tab = browser.open();
    let start = Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South);
    tab.live =
        LiveGame::unsaved(SavedGame::new(GameId::new(99), Seats::against(Level::Master), start));
    tab.finish(strong);
    assert_eq!(browser.contents(), before);

    browser.open_slot(SaveSlot::TwoPlayers).finish(strong);
    assert!(before.iter().all(|(key, value)| browser.contents()[key] == *value));
    assert_eq!(browser.saved().results(), []);
    assert_eq!(browser.saved().finished_games().count(), 1);
}

#[test]
fn every_finished_game_is_kept_whole_and_the_newest_is_first() {
    let mut tab = Browser::default().open();
    let mut ids = Vec::new();
    for _ in 0..60 {
        tab.new_game(Level::Easy, StonesPerPit::FOUR);
        tab.finish(weak);
        ids.insert(0, tab.committed().id);
    }
    let kept: Vec<GameId> = tab.saved.finished_games().map(|(id, _)| id).collect();
    assert_eq!(kept, ids);
    assert_eq!(tab.saved.results().len(), ids.len());
}

#[test]
fn a_person_can_play_north_and_the_result_is_theirs() {
    let browser = Browser::default();
    let mut tab = browser.open();
    let seats = Seats::person_at(Side::North, Seat::Computer(Level::Medium.into()));
    tab.apply(GameAction::NewGame {
        id: GameId::new(99),
        seats,
        stones: StonesPerPit::FOUR,
        starter: None,
    });
    assert!(tab.live.awaits_computer());
    tab.settle();
    let opening = tab.committed().game.clone();
    assert_eq!(opening.position().turn(), Some(Side::North));
    tab.play(pit(2));
    tab.undo_all();
    assert_eq!(tab.committed().game, opening);

    let mut tab = browser.open();
    tab.finish(strong);
    assert_eq!(tab.position().winner(), Some(Side::North));
    assert_eq!(tab.saved.results()[0].margin, tab.position().lead(Side::North));
    assert_eq!(tab.saved.finished_games().next().unwrap().1.seats, seats);
}
