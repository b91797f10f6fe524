//! The adaptive opponent's strength, and the seed of a game.

use kalaha_play::{GameAction, GameId, GameResult, NextGame, next_strength};
use kalaha_protocol::Request;
use kalaha_rules::{Computer, Position, Rules, Seats, Side, StonesPerPit, Strength, Variant};

use crate::support::*;

fn start_adaptive(browser: &Browser, tab: &mut Tab) {
    let seats = Seats::against(Computer::Adaptive(Strength::FULL));
    tab.apply(GameAction::NewGame {
        id: GameId::new(browser.now()),
        seats,
        stones: StonesPerPit::FOUR,
        starter: None,
    });
}

fn on_the_board(tab: &Tab) -> u8 {
    tab.committed().seats.computer().unwrap().strength().unwrap().points()
}

fn after_wins(wins: usize) -> Browser {
    let browser = Browser::default();
    let mut tab = browser.open();
    for _ in 0..wins {
        start_adaptive(&browser, &mut tab);
        tab.finish(strong);
    }
    browser
}

#[test]
fn a_result_moves_the_strength_toward_an_even_game() {
    let next = |points, margin, helped, earlier| {
        let computer = Computer::Adaptive(Strength::clamped(points));
        let result = GameResult { variant: Variant::STANDARD, computer, margin, helped, at: 0 };
        next_strength(&result, earlier).unwrap().points()
    };
    assert_eq!([12, 0, -12].map(|margin| next(50, margin, false, 0)), [66, 50, 34]);
    assert_eq!([0, 3, 6, usize::MAX].map(|earlier| next(50, 12, false, earlier)), [66, 60, 54, 54]);
    assert_eq!([next(50, 2, false, 0), next(50, 12, true, 0), next(50, 2, true, 9)], [62, 58, 51]);
    assert_eq!([next(95, 12, false, 0), next(5, -12, false, 0)], [100, 0]);
}

#[test]
fn the_strength_moves_between_games_and_never_in_one() {
    let browser = Browser::default();
    let mut tab = browser.open();
    start_adaptive(&browser, &mut tab);
    tab.finish(strong);
    assert_eq!((on_the_board(&tab), tab.saved.strength(Variant::STANDARD).points()), (25, 41));

    // Finishing it again counts once.
    tab.undo_all();
    assert_eq!(on_the_board(&browser.open()), 25);
    tab.finish(weak);
    start_adaptive(&browser, &mut tab);
    assert_eq!(on_the_board(&tab), 41);
    tab.finish(weak);
    assert_eq!(tab.saved.strength(Variant::STANDARD).points(), 27);
    assert_eq!(tab.saved.results().len(), 2);
}

#[test]
fn a_strength_that_is_set_holds_until_a_game_ends() {
    let browser = after_wins(1);
    browser.saved().set_strength(Variant::STANDARD, Strength::clamped(70), 0);
    let mut tab = browser.open();
    start_adaptive(&browser, &mut tab);
    assert_eq!(on_the_board(&tab), 70);
    tab.finish(weak);
    assert_eq!(browser.saved().strength(Variant::STANDARD).points(), 56);
}

#[test]
fn a_strength_that_is_set_during_a_game_is_the_next_games() {
    let browser = Browser::default();
    let mut tab = browser.open();
    start_adaptive(&browser, &mut tab);
    tab.play(pit(3));
    tab.saved.set_strength(Variant::STANDARD, Strength::clamped(70), 0);
    tab.finish(weak);
    assert_eq!(
        (on_the_board(&tab), browser.saved().strength(Variant::STANDARD).points()),
        (25, 70)
    );
}

#[test]
fn the_strength_outlasts_a_reset_and_comes_along_in_a_backup() {
    let (played, other) = (after_wins(2), Browser::default());
    let strength = played.saved().strength(Variant::STANDARD);
    assert_eq!(other.import(&played.backup()).results, 2);
    assert_eq!(other.import(&played.backup()).results, 0);
    assert_eq!(other.saved().results(), played.saved().results());

    played.saved().reset_results();
    let third = Browser::default();
    third.import(&played.backup());
    assert_eq!(played.saved().results(), []);
    assert_eq!(
        [played, other, third].map(|it| it.saved().strength(Variant::STANDARD)),
        [strength; 3]
    );
    assert!(strength > Strength::FIRST);
}

#[test]
fn an_ordinary_game_keeps_its_seed_and_one_from_a_position_does_not_vary() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.apply(GameAction::Play(pit(2)));
    let first = tab.live.wanted_request();
    assert!(matches!(first, Some(Request::Move { varies: true, .. })));
    assert_eq!(browser.open().live.wanted_request(), first);
    tab.settle();
    tab.apply(GameAction::Undo);
    tab.apply(GameAction::Play(pit(2)));
    assert_eq!(tab.live.wanted_request(), first);

    let linked = browser
        .open_position(Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::North), None);
    assert!(matches!(linked.live.wanted_request(), Some(Request::Move { varies: false, .. })));
}

#[test]
fn each_variant_keeps_its_own_strength_through_the_slider_and_a_reset() {
    let (browser, swedish) = (after_wins(1), Variant { rules: Rules::SWEDISH, mixed: false });
    let strengths = || [Variant::STANDARD, swedish].map(|it| browser.saved().strength(it).points());
    browser.saved().change(|next: &mut NextGame| next.variant = swedish);
    browser.saved().set_strength(swedish, Strength::clamped(90), browser.now());
    assert_eq!(strengths(), [41, 90]);

    let mut tab = browser.open();
    start_adaptive(&browser, &mut tab);
    tab.finish(weak);
    assert_eq!(strengths(), [41, 74]);
    browser.saved().reset_results();
    assert_eq!(strengths(), [41, 74]);
}
