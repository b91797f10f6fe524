//! Easy, Medium and Hard, against a plain minimax on the rules.

use std::{cmp::Reverse, collections::HashSet};

use kalaha_engine::simple_choice;
use kalaha_rules::{Level, Pit, Position, Side};

use crate::solved;

fn minimax(position: Position, side: Side, plies: u32) -> i32 {
    let scores = position.sowings().map(|sowing| minimax(sowing.after, side, plies - 1));
    match position.turn().filter(|_| plies > 0) {
        Some(mover) if mover == side => scores.max().unwrap(),
        Some(_) => scores.min().unwrap(),
        None => {
            let on_side = |side| i32::from(position.on_side(side));
            4 * i32::from(position.lead(side)) + on_side(side) - on_side(side.opponent())
        }
    }
}

/// The moves and their scores, best first.
fn ranked(position: Position, plies: u32) -> Vec<(Pit, i32)> {
    let rate = |s: kalaha_rules::Sowing| (s.pit, minimax(s.after, s.side, plies - 1));
    let mut moves: Vec<_> = position.sowings().map(rate).collect();
    moves.sort_by_key(|(_, score)| Reverse(*score));
    moves
}

fn is_best(position: Position, plies: u32, pit: Pit) -> bool {
    let moves = ranked(position, plies);
    moves.contains(&(pit, moves[0].1))
}

fn picks(position: Position, level: Level, seeds: u64) -> Vec<Pit> {
    (0..seeds).map(|seed| simple_choice(position, level, seed).unwrap().pit).collect()
}

fn positions() -> impl Iterator<Item = Position> {
    solved::standard().map(|row| row.position).take(120)
}

#[test]
fn each_level_looks_exactly_as_far_as_it_says() {
    for (level, plies) in [(Level::Easy, 1), (Level::Medium, 2), (Level::Hard, 5)] {
        let favourite = |position| {
            let picks = picks(position, level, if level == Level::Hard { 1 } else { 200 });
            let times = |pit: &Pit| picks.iter().filter(|pick| *pick == pit).count();
            (position, Pit::ALL.into_iter().max_by_key(times).unwrap())
        };
        let favourites: Vec<_> = positions().map(favourite).collect();
        for depth in 1..=6 {
            let fits = favourites.iter().all(|(position, pit)| is_best(*position, depth, *pit));
            assert_eq!(fits, depth == plies, "{level} at {depth} plies");
        }
    }
}

/// The shares of a level's moves that are random, and that are its second best on purpose.
fn shares(level: Level, plies: u32, seeds: u64) -> (f64, f64) {
    let (mut random, mut second, mut total) = (0.0, 0.0, 0.0);
    for position in positions() {
        let moves = ranked(position, plies);
        if moves.len() < 4 || moves[0].1 == moves[1].1 || moves[1].1 == moves[2].1 {
            continue;
        }
        let picks = picks(position, level, seeds);
        let times =
            |place: usize| picks.iter().filter(|pit| **pit == moves[place].0).count() as f64;
        // Only chance picks a move below second, and chance picks every move equally often.
        let by_chance = (2..moves.len()).map(times).sum::<f64>() / (moves.len() - 2) as f64;
        random += by_chance * moves.len() as f64;
        second += times(1) - by_chance;
        total += picks.len() as f64;
    }
    (random / total, second / total)
}

#[test]
fn each_level_has_its_share_of_random_moves() {
    for (level, plies, seeds, expected) in [
        (Level::Easy, 1, 500, (0.33, 0.17)),
        (Level::Medium, 2, 500, (0.1, 0.0)),
        (Level::Hard, 5, 20, (0.0, 0.0)),
    ] {
        let (random, second) = shares(level, plies, seeds);
        assert!((random - expected.0).abs() < 0.02, "{level}: {random} random");
        assert!((second - expected.1).abs() < 0.02, "{level}: {second} second best");
    }
}

#[test]
fn hard_breaks_ties_by_the_seed_and_only_among_its_best() {
    let mut ties = 0;
    for position in positions() {
        let moves = ranked(position, 5);
        let best = moves.iter().filter(|(_, score)| *score == moves[0].1).map(|(pit, _)| *pit);
        let picked: HashSet<Pit> = picks(position, Level::Hard, 40).into_iter().collect();
        assert_eq!(picked, best.collect(), "{position}");
        ties += usize::from(picked.len() > 1);
    }
    assert!(ties > 0);
}

#[test]
fn one_seed_is_not_lucky_or_unlucky_for_a_whole_game() {
    for seed in 0..5 {
        let is_good = |position: &Position| {
            is_best(*position, 1, simple_choice(*position, Level::Easy, seed).unwrap().pit)
        };
        let good = positions().filter(is_good).count();
        assert!((55..100).contains(&good), "seed {seed}: {good} of 120");
    }
}
