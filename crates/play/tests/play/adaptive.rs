//! The player's rating, the adaptive opponent's strength, and the seed of a game.

use kalaha_play::{GameAction, GameId, GameResult, NextGame, Rating, RatingHistory};
use kalaha_protocol::Request;
use kalaha_rules::{
    Animal, Computer, Level, Position, Rules, Seats, Side, StonesPerPit, Strength, Variant,
};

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
    tab.committed().seats.computer().unwrap().strength().points()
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

fn result(computer: impl Into<Computer>, margin: i8, helped: bool) -> GameResult {
    GameResult { variant: Variant::STANDARD, computer: computer.into(), margin, helped, at: 0 }
}

fn rating(browser: &Browser) -> Strength {
    browser.saved().rating(Variant::STANDARD).now()
}

#[test]
fn a_result_moves_the_rating_by_how_far_its_margin_was_from_the_expected() {
    let after =
        |result| Rating::starting_at(Strength::clamped(48)).after(&result).strength().points();
    let against_equal = [9, 2, 0, -9, 70].map(|margin| after(result(Level::Medium, margin, false)));
    assert_eq!(against_equal, [58, 50, 48, 38, 68]);
    assert_eq!(after(result(Computer::Animal(Animal::Squirrel), 9, false)), 58);
    assert_eq!([9, -9].map(|margin| after(result(Level::Medium, margin, true))), [51, 38]);
    // A narrow win over a weak opponent does not lower it, nor does a narrow loss to a strong one raise it.
    assert_eq!(
        [result(Level::Easy, 2, false), result(Level::Master, -2, false)].map(after),
        [48; 2]
    );
}

#[test]
fn the_rating_settles_and_then_follows_a_player_who_improves() {
    let results = [[result(Level::Medium, 0, false); 50], [result(Level::Hard, 0, false); 50]];
    let history = RatingHistory::of(Variant::STANDARD, &results.concat());
    assert_eq!([49, 50, 99].map(|game| history.games[game].1.points()), [48, 49, 69]);
}

#[test]
fn the_adaptive_opponent_follows_the_rating_between_games_and_never_in_one() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.finish(strong);
    let after_one = rating(&browser);
    start_adaptive(&browser, &mut tab);
    tab.finish(strong);
    assert!(Strength::FIRST < after_one && after_one < rating(&browser));

    // Finishing it again counts once.
    tab.undo_all();
    assert_eq!(on_the_board(&browser.open()), after_one.points());
    tab.finish(weak);
    start_adaptive(&browser, &mut tab);
    assert_eq!((on_the_board(&tab), tab.saved.results().len()), (rating(&browser).points(), 2));
}

#[test]
fn a_strength_that_is_set_holds_until_the_player_lets_it_follow_again() {
    let browser = after_wins(1);
    browser.saved().fix_strength(Variant::STANDARD, Some(Strength::clamped(70)), 0);
    let (mut tab, old_backup) = (browser.open(), browser.backup());
    for _ in 0..2 {
        start_adaptive(&browser, &mut tab);
        assert_eq!(on_the_board(&tab), 70);
        tab.finish(weak);
    }
    browser.saved().fix_strength(Variant::STANDARD, None, browser.now());
    start_adaptive(&browser, &mut tab);
    assert_eq!(on_the_board(&tab), rating(&browser).points());

    tab.finish(weak);
    browser.import(&old_backup);
    assert_eq!(browser.saved().strength(Variant::STANDARD), rating(&browser));
    browser.saved().reset_results();
    assert_eq!(browser.saved().strength(Variant::STANDARD), Strength::FIRST);
}

#[test]
fn the_rating_comes_along_in_a_backup() {
    let (played, other) = (after_wins(2), Browser::default());
    assert_eq!(other.import(&played.backup()).results, 2);
    assert!(rating(&other) == rating(&played) && rating(&other) > Strength::FIRST);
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
fn each_variant_has_its_own_rating_which_starts_from_the_standard_games() {
    let (browser, swedish) = (after_wins(1), Variant { rules: Rules::SWEDISH, mixed: false });
    let strengths = || [Variant::STANDARD, swedish].map(|it| browser.saved().strength(it));
    let standard = rating(&browser);
    assert_eq!(strengths(), [standard; 2]);

    browser.saved().change(|next: &mut NextGame| next.variant = swedish);
    let mut tab = browser.open();
    start_adaptive(&browser, &mut tab);
    tab.finish(weak);
    assert!(strengths()[0] == standard && strengths()[1] < standard);
}
