//! Varied play, and Tilpasset.
#![allow(clippy::unwrap_used)]

mod common;

use std::{cmp::Ordering, collections::HashSet};

use kalaha_engine::{Engine, Opening};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Computer, Level, Pit, Position, Rules, Side, StonesPerPit, Strength};

fn picks(engine: &mut Engine, position: Position, computer: Computer) -> HashSet<Pit> {
    (0..30).map(|seed| engine.vary(position, computer, seed, BUDGET).unwrap().pit).collect()
}

#[test]
fn mester_gives_up_stones_only_where_it_is_lost() {
    let (mut engine, mut seen) = (Engine::new(), HashSet::new());
    for row in common::solved().step_by(6) {
        let decisions = engine.decisions(row.position, BUDGET);
        let own = engine.decide(row.position, BUDGET).unwrap().choice;
        assert!(decisions[0].choice.pit == own.pit || own.margin < 0, "{}", row.position);
        for other in decisions.iter().filter(|it| it.choice.pit != own.pit) {
            let spent = row.best() - row.margin(other.choice.pit);
            assert!(spent <= if row.best() < 0 { 4 } else { 0 }, "{}", row.position);
            assert!(other.choice.positions <= BUDGET && !(other.choice.exact && spent > 0));
            seen.insert(spent.cmp(&0));
        }
    }
    assert_eq!(seen, HashSet::from([Ordering::Equal, Ordering::Greater]));
}

#[test]
fn a_books_alternative_is_as_good_as_its_own_move_unless_that_loses() {
    for [book, alternatives] in StonesPerPit::ALL.map(Opening::books) {
        let book = Vec::from_iter(book.lines().filter_map(Opening::parse));
        for other in alternatives.lines().map(|it| Opening::parse(it).unwrap()) {
            let own = book.iter().find(|it| it.position == other.position).unwrap();
            let spare = if own.margin < 0 { 4 } else { 0 };
            assert!(own.pit != other.pit && (0..=spare).contains(&(own.margin - other.margin)));
        }
        let mut others = alternatives.lines().filter_map(Opening::parse);
        let other = others.find(|it| it.margin > 0).unwrap();
        let picked = picks(&mut Engine::new(), other.position, Computer::Level(Level::Master));
        assert!(picked.len() > 1 && picked.contains(&other.pit));
    }
}

#[test]
fn a_lost_mester_leaves_out_the_move_that_rules_of_thumb_beat() {
    let position: Position = "3,3,1,0,2,1/15/1,1,1,4,0,10/6 n".parse().unwrap();
    let trap = HashSet::from([Pit::from_number(6).unwrap()]);
    assert_eq!(picks(&mut Engine::new(), position, Computer::Level(Level::Master)), trap);

    let opened: Position = "4,4,0,5,5,0/2/5,5,5,5,4,4/0 n".parse().unwrap();
    assert!(Engine::new().decisions(opened, BUDGET).len() >= 4);
}

#[test]
fn every_player_varies_by_the_seed_and_by_nothing_else() {
    let (mut engine, mut other) = (Engine::new(), Engine::new());
    let position =
        Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South).play(Pit::ALL[2]).unwrap();
    let levels = [Level::Easy, Level::Medium, Level::Hard].map(Computer::Level);
    for computer in levels.into_iter().chain([0, 50].map(Strength::clamped).map(Computer::Adaptive))
    {
        assert!(picks(&mut engine, position, computer).len() > 1, "{computer}");
        let [first, second] =
            [&mut engine, &mut other].map(|it| it.vary(position, computer, 7, BUDGET));
        assert_eq!(first, second);
    }
}

#[test]
fn tilpasset_errs_less_as_it_gets_stronger_and_ends_as_mester() {
    let (mut engine, rows) = (Engine::new(), Vec::from_iter(common::solved().step_by(4)));
    let cost = |points| {
        let computer = Computer::Adaptive(Strength::clamped(points));
        let pit = |position| engine.vary(position, computer, 1, BUDGET).unwrap().pit;
        let pits = rows.iter().map(|row| row.position).map(pit);
        rows.iter().zip(pits).map(|(row, pit)| i32::from(row.best() - row.margin(pit))).sum::<i32>()
    };
    let costs = [0, 30, 60, 80, 95].map(cost);
    assert!(costs.is_sorted_by(|weaker, stronger| weaker > stronger), "{costs:?}");

    for row in &rows[..10] {
        let [full, mester] = [Computer::Adaptive(Strength::FULL), Computer::Level(Level::Master)]
            .map(|it| engine.vary(row.position, it, 3, BUDGET));
        assert_eq!(full, mester);
    }
}

#[test]
fn a_varied_move_is_legal_and_keeps_to_any_budget() {
    let mut engine = Engine::new();
    let adaptive = [0, 65, 99].map(Strength::clamped).map(Computer::Adaptive);
    for computer in Level::ALL.map(Computer::Level).into_iter().chain(adaptive) {
        for (row, budget) in common::solved().zip([0, 1, 5, 7, 40, 300, 5000].repeat(6)) {
            let choice = engine.vary(row.position, computer, 1, budget).unwrap();
            assert!(choice.positions <= budget && row.position.play(choice.pit).is_ok());
        }
    }
}
