//! Kept analyses, and *Your mistakes*.

use std::ops::Range;

use kalaha_engine::Engine;
use kalaha_play::{
    GameId, KEPT_ANALYSES, KEPT_MISTAKES, KeyValueStore, Mistake, MistakeBook, SaveSlot, SavedData,
    Settings,
};
use kalaha_rules::{Game, Level, Seats, Side};
use kalaha_teach::{Reason, Review};

use crate::support::*;

const TODAY: i32 = 20_000;

fn analysed(game: Game, seats: Seats) -> Review {
    let (mut engine, mut review) = (Engine::new(), Review::new(game, seats, 0));
    while let Some(position) = review.wanted().first().copied() {
        review.accept(position, engine.analyse(position, 5_000).unwrap());
    }
    review
}

/// A browser in which one game has been lost and analysed.
fn after_a_loss() -> (Browser, Review) {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.play(pit(2));
    tab.finish(weak);
    let finished = browser.saved().game_to_study().unwrap();
    let review = analysed(finished.game, finished.seats);
    browser.saved().keep_analysis(&review, 1);
    (browser, review)
}

fn recalled(saved: &SavedData, like: &Review) -> Review {
    let mut review = Review::new(like.game().clone(), like.seats(), 0);
    saved.recall_analysis(&mut review);
    review
}

fn book(browser: &Browser) -> MistakeBook {
    browser.saved().value()
}

#[test]
fn a_kept_analysis_needs_no_engine_also_after_a_backup() {
    let (browser, review) = after_a_loss();
    let elsewhere = Browser::default();
    let report = elsewhere.import(&browser.backup());
    assert_eq!((report.mistakes, book(&elsewhere)), (3, book(&browser)));
    for saved in [browser.saved(), elsewhere.saved()] {
        let again = recalled(&saved, &review);
        assert_eq!((again.wanted().first().copied(), saved.game_to_study()), (None, None));
        for ply in 0..review.game().plies() {
            assert_eq!(again.analysis(ply).unwrap().values, review.analysis(ply).unwrap().values);
        }
    }
    assert!(!elsewhere.import(&browser.backup()).changed_anything);
}

#[test]
fn an_analysis_that_does_not_fit_its_position_is_made_again() {
    let (browser, review) = after_a_loss();
    let key = browser.keys("kalaha.analysis.").remove(0);
    let text = browser.get(&key).unwrap().replacen("\"positions\":[\"", "\"positions\":[\"9", 1);
    browser.set(&key, &text).unwrap();
    let wanted = recalled(&browser.saved(), &review).wanted().first().copied();
    assert_eq!(wanted, Some(review.game().start()));
}

#[test]
fn only_the_latest_analyses_are_kept() {
    let (mut saved, seats) = (Browser::default().saved(), Seats::against(Level::Easy));
    let reviews = Vec::from_iter((0..=KEPT_ANALYSES).map(|store| {
        let start = format!("0,0,0,0,0,1/{store}/1,0,0,0,0,0/1 s").parse().unwrap();
        analysed(Game::replay(start, "6").unwrap(), seats)
    }));
    (1..).zip(&reviews).for_each(|(now, review)| saved.keep_analysis(review, now));
    let kept = Vec::from_iter(reviews.iter().map(|it| recalled(&saved, it).is_analysed()));
    assert_eq!(kept, [vec![false], vec![true; KEPT_ANALYSES]].concat());
}

#[test]
fn a_full_store_loses_the_analysis_without_a_warning() {
    let (_, review) = after_a_loss();
    let browser = Browser::default();
    browser.writes_left.set(Some(0));
    let mut saved = browser.saved();
    saved.keep_analysis(&review, 1);
    assert_eq!(saved.problems(), []);
}

#[test]
fn a_game_gives_its_three_chief_mistakes_and_its_cost_once() {
    let (browser, review) = after_a_loss();
    let before = book(&browser);
    let mistakes = Vec::from_iter(review.mistakes().map(|ply| review.game().sowings()[ply]));
    assert_eq!(before.mistakes.len(), 3);
    for kept in &before.mistakes {
        assert!(mistakes.iter().any(|it| (it.before, it.pit) == (kept.position, kept.played)));
        let reason = Reason::against(kept.position, &kept.analysis().unwrap(), kept.played);
        assert_eq!(
            (kept.position.turn(), kept.rule()),
            (Some(Side::South), Some(reason.unwrap().rule()))
        );
    }
    let costs = Vec::from_iter(review.own_choices().map(|(.., it)| u32::from(it.cost)));
    let game = &before.games[0];
    assert_eq!((game.moves, game.cost), (costs.len() as u32, costs.iter().sum()));

    browser.saved().keep_analysis(&review, 2);
    assert_eq!(book(&browser), before);
}

#[test]
fn nothing_is_learned_from_a_shared_game_or_a_game_for_two() {
    let (_, someone_elses) = after_a_loss();
    let browser = Browser::default();
    let mut tab = browser.open_slot(SaveSlot::TwoPlayers);
    tab.finish(weak);
    assert_eq!(browser.saved().game_to_study(), None);
    for review in [someone_elses, analysed(tab.game(), Seats::TWO_PEOPLE)] {
        browser.saved().keep_analysis(&review, 1);
        assert!(recalled(&browser.saved(), &review).is_analysed());
    }
    assert_eq!(book(&browser), MistakeBook::default());
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_solved_twice() {
    let mut book = book(&after_a_loss().0);
    let id = book.mistakes[0].id();
    let mut wait_after = |is_solved, day| {
        book.note_try(id, is_solved, TODAY + day);
        book.mistakes[0].days_to_wait(TODAY + day)
    };
    assert_eq!(wait_after(false, 0), Some(1));
    // The answer has just been seen.
    assert_eq!(wait_after(true, 0), Some(1));
    assert_eq!(wait_after(true, 1), Some(3));
    assert_eq!(wait_after(true, 3), Some(1));
    assert_eq!(wait_after(true, 4), None);
    assert_eq!(book.due(TODAY + 100, None).count(), 2);
}

#[test]
fn a_wrong_clock_does_not_hide_a_mistake() {
    let mut book = book(&after_a_loss().0);
    book.note_try(book.mistakes[0].id(), true, i32::MAX);
    assert_eq!(book.due(TODAY, None).count(), 3);
}

#[test]
fn an_import_keeps_the_further_of_two_tries() {
    let (browser, _) = after_a_loss();
    let (untried, id) = (browser.backup(), book(&browser).mistakes[0].id());
    let solved = browser.saved().change(|book: &mut MistakeBook| book.note_try(id, true, TODAY));
    browser.import(&untried);
    assert_eq!(book(&browser), solved);

    let elsewhere = Browser::default();
    elsewhere.import(&untried);
    assert_eq!(elsewhere.import(&browser.backup()).mistakes, 0);
    assert_eq!(book(&elsewhere), solved);
}

/// Mistakes with these numbers, which are also their times, newest first.
fn numbered(pattern: &Mistake, numbers: Range<u64>) -> Vec<Mistake> {
    let mistake = |at: u64| {
        let mut mistake = pattern.clone();
        let position = format!("1,1,0,0,0,0/{}/1,0,0,0,0,0/{} s", at / 30, at % 30);
        (mistake.position, mistake.at) = (position.parse().unwrap(), at);
        mistake
    };
    numbers.rev().map(mistake).collect()
}

#[test]
fn an_import_forgets_no_mistake_however_many_there_are() {
    let ((here, _), there, most) = (after_a_loss(), Browser::default(), KEPT_MISTAKES as u64);
    let pattern = book(&here).mistakes[0].clone();
    here.saved().change(|it: &mut MistakeBook| it.mistakes = numbered(&pattern, 0..most));
    there.saved().change(|it: &mut MistakeBook| it.mistakes = numbered(&pattern, most..2 * most));
    assert_eq!(here.import(&there.backup()).mistakes, KEPT_MISTAKES);
    assert_eq!(book(&here).mistakes, numbered(&pattern, 0..2 * most));
}

#[test]
fn new_mistakes_take_the_place_of_learned_ones_and_then_of_the_oldest() {
    let (browser, review) = after_a_loss();
    let (new, most) = (book(&browser).mistakes, KEPT_MISTAKES as u64);
    let mut full = MistakeBook { games: Vec::new(), mistakes: numbered(&new[0], 0..most) };
    full.mistakes[0].solves = 2;
    full.study(GameId::new(1), most, &review);
    let oldest_kept = new.len() as u64 - 1;
    assert!(oldest_kept > 0);
    assert_eq!(full.mistakes[new.len()..], numbered(&new[0], oldest_kept..most - 1));
}

#[test]
fn a_backup_switches_the_coach_on_but_never_off() {
    let [coached, uncoached] = [(); 2].map(|()| Browser::default());
    let set = |browser: &Browser, is_on| {
        browser.saved().change(|options: &mut Settings| options.coach = is_on)
    };
    set(&coached, true);
    set(&uncoached, true);
    set(&uncoached, false);
    coached.import(&uncoached.backup());
    uncoached.import(&coached.backup());
    assert_eq!([coached, uncoached].map(|it| it.saved().value::<Settings>().coach), [true; 2]);
}
