//! The solver and the levels under every rule set.

use std::collections::HashMap;

use kalaha_engine::{Engine, MoveOptions, Solver};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Computer, Level, Position, Rules, Side, StonesPerPit, Strength};

use crate::solved;

/// The mover's final margin, by the rules crate alone and with no pruning.
fn minimax(position: Position, known: &mut HashMap<Position, i8>) -> i8 {
    if let Some(margin) = known.get(&position) {
        return *margin;
    }
    let margin = position.sowings().map(|it| margin_after(it.after, it.side, known)).max().unwrap();
    known.insert(position, margin);
    margin
}

fn margin_after(after: Position, mover: Side, known: &mut HashMap<Position, i8>) -> i8 {
    match after.turn() {
        None => after.lead(mover),
        Some(next) if next == mover => minimax(after, known),
        Some(_) => -minimax(after, known),
    }
}

/// A game of 3 stones, in which `seed` picks every move.
fn careless_game(rules: Rules, seed: usize) -> impl Iterator<Item = Position> {
    let start = Position::start(rules, StonesPerPit::ALL[0], Side::South);
    let next = move |&(position, ply): &(Position, usize)| {
        let pit = position.legal_moves().cycle().nth((seed + 1) * (ply + 3) % 7 + seed / 7)?;
        Some((position.play(pit).unwrap(), ply + 1))
    };
    std::iter::successors(Some((start, 0)), next).map(|(position, _)| position)
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    // So small a table leaves all the work to the search and its bounds.
    let mut solver = Solver::new(Rules::STANDARD, 2);
    for rules in Rules::ALL {
        let is_small = |position: &Position| (9..=11).contains(&position.in_pits());
        let positions = (0..40).filter_map(|seed| careless_game(rules, seed).find(is_small));
        let positions: Vec<Position> = positions.take(10).collect();
        assert_eq!(positions.len(), 10, "{rules}");
        for position in positions {
            let known = &mut HashMap::new();
            let margins =
                position.sowings().map(|it| (it.pit, Some(margin_after(it.after, it.side, known))));
            let expected: Vec<_> = margins.collect();
            assert_eq!(solver.solve(position, None).margins, expected, "{rules} {position}");
        }
    }
}

#[test]
fn the_starter_wins_the_standard_game_of_3_stones_by_2() {
    let start = Position::start(Rules::STANDARD, StonesPerPit::ALL[0], Side::South);
    assert_eq!(Solver::default().best(start, None).unwrap().1, 2);
}

#[test]
fn master_plays_a_best_move_and_its_proofs_are_true() {
    let (mut engine, mut proven) = (Engine::new(), 0);
    for row in solved::under_house_rules().step_by(20) {
        let (position, analysis) = (row.position, engine.analyse(row.position, BUDGET).unwrap());
        assert_eq!(row.margin(analysis.best), row.best(), "{position:?}");
        for value in analysis.values.iter().filter(|value| value.exact) {
            assert_eq!(value.margin, row.margin(value.pit), "{position:?}");
            proven += 1;
        }
    }
    assert!(proven >= 60, "{proven} proven");
}

#[test]
fn an_answer_owes_nothing_to_other_rules_or_their_books() {
    let mut used = Engine::new();
    let start = Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South);
    for rules in Rules::NAMED.into_iter().rev().chain(Rules::NAMED) {
        let choice = used.choose(start.under(rules), MoveOptions::master(20_000)).unwrap();
        assert_eq!(
            Engine::new().choose(start.under(rules), MoveOptions::master(20_000)),
            Some(choice)
        );
        assert_eq!(choice.positions == 0, rules.is_standard(), "{rules}");
    }
}

/// The first player's wins less its losses, from both seats of some careless openings.
fn balance(engine: &mut Engine, rules: Rules, players: [Computer; 2]) -> i32 {
    let mut play = |(seed, seat): (usize, Side)| {
        let mut position = careless_game(rules, seed).nth(2).unwrap();
        while let Some(mover) = position.turn() {
            let computer = players[usize::from(mover != seat)];
            let options = MoveOptions { computer, seed: seed as u64, varies: true, budget: 10_000 };
            let choice = engine.choose(position, options).unwrap();
            position = position.play(choice.pit).unwrap();
        }
        i32::from(position.lead(seat).signum())
    };
    (0..30).flat_map(|seed| Side::ALL.map(|seat| (seed, seat))).map(&mut play).sum()
}

#[test]
fn the_levels_keep_their_order() {
    let mut engine = Engine::new();
    let levels = Level::ALL.map(Computer::Level);
    let strengths = [10, 50, 90].map(|points| Computer::Adaptive(Strength::clamped(points)));
    for rules in Rules::ALL {
        for pair in levels.windows(2).chain(strengths.windows(2)) {
            let balance = balance(&mut engine, rules, [pair[1], pair[0]]);
            assert!(balance > 0, "{rules}: {} is {balance} against {}", pair[1], pair[0]);
        }
    }
}
