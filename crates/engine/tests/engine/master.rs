//! Master's moves and analyses.

use std::cell::RefCell;

use kalaha_engine::{Engine, MoveOptions, baseline_choice};
use kalaha_protocol::{Analysis, BUDGET, Choice, Request};
use kalaha_rules::{Game, Level, Position, Rules, Side, StonesPerPit};
use proptest::prelude::*;

use crate::{arbitrary, solved};

fn master(engine: &mut Engine, position: Position, budget: u64) -> Choice {
    engine.choose(position, MoveOptions::master(budget)).unwrap()
}

/// What the page relies on in every analysis.
fn check_analysis(position: Position, analysis: &Analysis, choice: Choice, budget: u64) {
    assert!(analysis.fits(position), "{position}");
    assert!(analysis.positions <= budget, "{position}");
    assert_eq!(analysis.best, choice.pit, "{position}");
    let best = analysis.value(analysis.best).unwrap();
    for value in &analysis.values {
        assert!(value.margin <= best.margin || value.exact && best.exact, "{position}");
    }
    assert!(!choice.exact || best.exact && best.margin == choice.margin, "{position}");
}

#[test]
fn it_plays_a_best_move_and_its_proofs_are_true() {
    let mut engine = Engine::new();
    let (mut proven_moves, mut proven_pits) = (0, 0);
    for row in solved::standard().step_by(24) {
        let position = row.position;
        let choice = master(&mut engine, position, BUDGET);
        assert_eq!(row.margin(choice.pit), row.best(), "{position}");
        assert!(!choice.exact || choice.margin == row.best(), "{position}");
        proven_moves += usize::from(choice.exact);

        let analysis = engine.analyse(position, BUDGET).unwrap();
        check_analysis(position, &analysis, choice, BUDGET);
        for value in analysis.values {
            let (margin, game) = (row.margin(value.pit), Game::from_moves(position, &value.line));
            let game = game.unwrap();
            let turns = game.sowings().iter().filter(|sowing| !sowing.gives_extra_move()).count();
            assert!(turns >= 4 || game.position().is_over(), "{position}: a short line");
            if value.exact {
                proven_pits += 1;
                assert_eq!(value.margin, margin, "{position}");
                let end = game.position();
                assert!(!end.is_over() || end.lead(position.turn().unwrap()) == margin);
            } else {
                assert!((value.margin - margin).abs() <= 6, "{position}: a poor estimate");
            }
        }
    }
    assert!(proven_moves >= 15 && proven_pits >= 60, "{proven_moves} and {proven_pits} proven");
}

#[test]
fn any_position_gets_a_legal_move_within_any_budget() {
    let engine = RefCell::new(Engine::new());
    let budgets = prop_oneof![0..12_u64, 12..2000_u64, 2000..40_000_u64];
    proptest!(arbitrary::seeded(1500), |(position in arbitrary::under_any_rules(), budget in budgets)| {
        let mut engine = engine.borrow_mut();
        let by_level = Level::ALL.map(|level| { let options = MoveOptions { computer: level.into(), seed: 7, varies: false, budget }; engine.choose(position, options).unwrap() });
        for choice in by_level.into_iter().chain(baseline_choice(position, budget)) {
            prop_assert!(position.play(choice.pit).is_ok());
            prop_assert!(choice.positions <= budget);
            prop_assert!(choice.margin.unsigned_abs() <= position.total());
        }
        if budget >= 6 {
            let analysis = engine.analyse(position, budget).unwrap();
            check_analysis(position, &analysis, master(&mut engine, position, budget), budget);
        }
    });
}

#[test]
fn it_is_seldom_wrong_early_in_a_six_stone_game_even_with_a_tenth_of_its_budget() {
    let mut engine = Engine::new();
    let is_wrong = |row: &solved::Solved| {
        row.margin(master(&mut engine, row.position, BUDGET / 10).pit) < row.best()
    };
    assert!(solved::early().filter(is_wrong).count() <= 9);
}

#[test]
fn an_answer_depends_on_nothing_but_the_position() {
    let (mut used, fresh) = (Engine::new(), Engine::new());
    for (seed, row) in (1..).zip(solved::standard().take(12)) {
        let expected = master(&mut fresh.clone(), row.position, 100_000);
        used.analyse(row.position, 50_000);
        for position in [row.position, row.position.flipped()] {
            let options = MoveOptions { seed, ..MoveOptions::master(100_000) };
            assert_eq!(used.choose(position, options), Some(expected));
        }
    }
}

#[test]
fn the_openings_are_analysed_with_the_books_move() {
    let mut engine = Engine::new();
    for stones in [StonesPerPit::FOUR, StonesPerPit::SIX] {
        let start = Position::start(Rules::STANDARD, stones, Side::North);
        for position in [start].into_iter().chain(start.sowings().map(|sowing| sowing.after)) {
            let choice = master(&mut engine, position, 50_000);
            check_analysis(position, &engine.analyse(position, 50_000).unwrap(), choice, 50_000);
        }
    }
}

#[test]
fn an_only_move_is_played_at_once() {
    let position = "0,0,9,0,0,0/3/6,6,6,6,6,6/4 s".parse().unwrap();
    let choice = master(&mut Engine::new(), position, BUDGET);
    assert_eq!((choice.pit.number(), choice.exact), (3, false));
    assert!(choice.positions <= 1_000);
}

#[test]
fn an_only_move_that_ends_the_game_has_its_true_margin() {
    let position = "0,0,0,0,0,1/0/71,0,0,0,0,0/0 s".parse().unwrap();
    let choice = master(&mut Engine::new(), position, BUDGET);
    assert_eq!((choice.margin, choice.exact), (-70, true));
}

#[test]
fn a_lost_position_still_gets_the_best_margin() {
    let mut engine = Engine::new();
    let lost = solved::standard().filter(|row| row.best() < 0 && row.position.in_pits() < 25);
    for row in lost.take(20) {
        let choice = master(&mut engine, row.position, BUDGET);
        assert!(choice.exact, "{}", row.position);
        assert_eq!((choice.margin, row.margin(choice.pit)), (row.best(), row.best()));
    }
}

#[test]
fn a_finished_game_gets_no_answer() {
    let mut engine = Engine::new();
    let position = "0,0,0,0,0,0/20/1,2,0,0,0,0/25 n".parse().unwrap();
    assert_eq!(engine.respond(Request::Analyse { position }), None);
    for level in Level::ALL {
        let request = Request::Move { position, computer: level.into(), seed: 0, varies: false };
        assert_eq!(engine.respond(request), None);
    }
}
