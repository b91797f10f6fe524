//! Giving up, finishing a decided game at speed, showing a turn again, and who starts the next.

use kalaha_play::{GameAction, GameId, SaveSlot, Settings, Starter};
use kalaha_rules::{Level, Outcome, Side, StonesPerPit};

use crate::support::*;

const GIVE_UP: GameAction = GameAction::GiveUp { id: GameId::new(999) };

#[test]
fn a_game_that_is_given_up_is_lost_even_with_a_lead_and_is_kept_for_review() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.play(pit(1));
    assert!(tab.position().lead(Side::South) > 0);
    tab.apply(GIVE_UP);

    let saved = browser.checked();
    assert_eq!(Vec::from_iter(saved.results().iter().map(|it| it.outcome())), [Outcome::Loss]);
    let kept = &saved.finished_games().next().unwrap().1.game;
    assert_eq!((kept.plies(), kept.winner()), (1, Some(Side::North)));
    assert_eq!((browser.open().game().plies(), browser.waiting()), (0, Vec::new()));
}

#[test]
fn only_a_begun_game_against_the_computer_can_be_given_up() {
    let browser = Browser::default();
    let (mut alone, mut two) = (browser.open(), browser.open_slot(SaveSlot::TwoPlayers));
    alone.apply(GIVE_UP);
    two.play(pit(1));
    two.apply(GIVE_UP);
    assert_eq!((two.game().plies(), browser.saved().results().len()), (1, 0));

    alone.finish(strong);
    alone.apply(GIVE_UP);
    assert!(alone.position().is_over());
    assert_eq!(browser.saved().results()[0].outcome(), Outcome::Win);
}

fn decided(browser: &Browser) -> Tab {
    let mut tab = browser.open();
    while tab.position().sure_winner().is_none() {
        tab.apply(GameAction::AutoFinish);
        assert!(!tab.live.is_auto_finishing());
        tab.play(strong(tab.position()));
    }
    assert!(!tab.position().is_over());
    tab
}

#[test]
fn a_decided_game_is_played_to_its_end_and_counts_as_unaided() {
    let browser = Browser::default();
    let mut tab = decided(&browser);
    tab.apply(GameAction::AutoFinish);
    tab.settle();
    assert!(tab.position().is_over() && !tab.live.is_auto_finishing());
    let result = browser.saved().results()[0];
    assert_eq!((result.margin, result.helped), (tab.position().lead(Side::South), false));
}

#[test]
fn a_game_that_cannot_be_lost_cannot_be_given_up() {
    let browser = Browser::default();
    let mut tab = decided(&browser);
    let game = tab.game();
    tab.apply(GIVE_UP);
    assert_eq!((tab.game(), browser.saved().results().len()), (game, 0));
}

#[test]
fn undo_goes_back_to_where_the_rush_began() {
    let mut tab = decided(&Browser::default());
    let game = tab.game();
    tab.apply(GameAction::AutoFinish);
    tab.settle();
    tab.apply(GameAction::Undo);
    assert_eq!(tab.game(), game);
}

#[test]
fn undo_stops_the_rush() {
    let mut tab = decided(&Browser::default());
    tab.apply(GameAction::AutoFinish);
    assert!(tab.live.wanted_request().is_some());
    tab.apply(GameAction::Undo);
    assert_eq!(tab.live.wanted_request(), None);
}

#[test]
fn showing_a_turn_again_changes_nothing() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.play(pit(2));
    let (game, stored) = (tab.game(), browser.contents());
    tab.apply(GameAction::ShowAgain);
    assert_eq!(tab.live.playback().shown(), game.until(1));
    tab.apply(GameAction::Play(pit(3)));
    tab.settle();
    assert_eq!((tab.live.playback().shown(), browser.contents()), (game, stored));
}

#[test]
fn the_chosen_side_starts_every_game() {
    let starters = |starter: Starter| {
        let mut tab = Browser::default().open();
        tab.saved.change(|options: &mut Settings| options.starter = starter);
        [(); 2].map(|()| {
            tab.finish(strong);
            tab.new_game(Level::Easy, StonesPerPit::FOUR);
            tab.game().start().turn().unwrap().letter()
        })
    };
    assert_eq!(Starter::ALL.map(starters), [['n', 's'], ['s', 's'], ['n', 'n']]);
}
