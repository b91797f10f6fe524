//! Varied play, and the adaptive opponent.

use std::{cmp::Ordering, collections::HashSet};

use kalaha_engine::{Engine, MoveOptions, Opening};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Computer, Level, Pit, Position, Rules, Side, StonesPerPit, Strength};

use crate::solved;

const fn varied(computer: Computer, seed: u64) -> MoveOptions {
    MoveOptions { computer, seed, varies: true, budget: BUDGET }
}

fn picks(engine: &mut Engine, position: Position, computer: Computer) -> HashSet<Pit> {
    (0..30).map(|seed| engine.choose(position, varied(computer, seed)).unwrap().pit).collect()
}

#[test]
fn master_gives_up_stones_only_where_it_is_lost() {
    let (mut engine, mut seen) = (Engine::new(), HashSet::new());
    for row in solved::standard().step_by(6) {
        let decisions = engine.master_moves(row.position, true, BUDGET);
        let own = engine.choose(row.position, MoveOptions::master(BUDGET)).unwrap();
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
    for stones in StonesPerPit::ALL {
        let book = Vec::from_iter(Opening::book(stones));
        for other in Opening::alternatives(stones) {
            let own = book.iter().find(|it| it.position == other.position).unwrap();
            let spare = if own.margin < 0 { 4 } else { 0 };
            assert!(own.pit != other.pit && (0..=spare).contains(&(own.margin - other.margin)));
        }
        let other = Opening::alternatives(stones).find(|it| it.margin > 0).unwrap();
        let picked = picks(&mut Engine::new(), other.position, Computer::Level(Level::Master));
        assert!(picked.len() > 1 && picked.contains(&other.pit));
    }
}

#[test]
fn a_lost_master_leaves_out_the_move_that_rules_of_thumb_beat() {
    let position: Position = "3,3,1,0,2,1/15/1,1,1,4,0,10/6 n".parse().unwrap();
    let trap = HashSet::from([Pit::from_number(6).unwrap()]);
    assert_eq!(picks(&mut Engine::new(), position, Computer::Level(Level::Master)), trap);

    let opened: Position = "4,4,0,5,5,0/2/5,5,5,5,4,4/0 n".parse().unwrap();
    assert!(Engine::new().master_moves(opened, true, BUDGET).len() >= 4);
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
            [&mut engine, &mut other].map(|it| it.choose(position, varied(computer, 7)));
        assert_eq!(first, second);
    }
}

#[test]
fn the_adaptive_opponent_errs_less_as_it_gets_stronger_and_ends_as_master() {
    let (mut engine, rows) = (Engine::new(), Vec::from_iter(solved::standard().step_by(4)));
    let cost = |points| {
        let computer = Computer::Adaptive(Strength::clamped(points));
        let pit = |position| engine.choose(position, varied(computer, 1)).unwrap().pit;
        let pits = rows.iter().map(|row| row.position).map(pit);
        rows.iter().zip(pits).map(|(row, pit)| i32::from(row.best() - row.margin(pit))).sum::<i32>()
    };
    let costs = [0, 30, 60, 80, 95].map(cost);
    assert!(costs.is_sorted_by(|weaker, stronger| weaker > stronger), "{costs:?}");

    for row in &rows[..10] {
        let [full, master] = [Computer::Adaptive(Strength::FULL), Computer::Level(Level::Master)]
            .map(|it| engine.choose(row.position, varied(it, 3)));
        assert_eq!(full, master);
    }
}

#[test]
fn a_varied_move_is_legal_and_keeps_to_any_budget() {
    let mut engine = Engine::new();
    let adaptive = [0, 65, 99].map(Strength::clamped).map(Computer::Adaptive);
    for computer in Level::ALL.map(Computer::Level).into_iter().chain(adaptive) {
        for (row, budget) in solved::standard().zip([0, 1, 5, 7, 40, 300, 5000].repeat(6)) {
            let options = MoveOptions { budget, ..varied(computer, 1) };
            let choice = engine.choose(row.position, options).unwrap();
            assert!(choice.positions <= budget && row.position.play(choice.pit).is_ok());
        }
    }
}
