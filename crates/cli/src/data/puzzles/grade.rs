//! Grades a puzzle by the weakest player that solves it.

use kalaha_engine::{Engine, MoveOptions, simple_choice};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Computer, Game, Level, Pit, Position, Sowing, Strength};
use kalaha_teach::{Difficulty, pattern, turn};

use crate::scripted::greedy_moves;

/// A level solves a puzzle if it does so under half of this many seeds.
const SEEDS: usize = 16;
/// If greedy play leaves at most this many lines to choose from, a player can guess.
const GUESSABLE: usize = 3;

pub fn by_players(solution: &Game) -> Difficulty {
    if falls_to_greed(solution) || falls_to(Level::Medium, solution) {
        Difficulty::Easy
    } else if falls_to(Level::Hard, solution) {
        Difficulty::Medium
    } else {
        Difficulty::Hard
    }
}

/// The least strength from which the adaptive opponent solves it under half of the seeds.
pub fn rating(engine: &mut Engine, solution: &Game) -> Strength {
    let mut is_solved_at = |points: u8| {
        let computer = Computer::Adaptive(Strength::clamped(points.into()));
        let solves = |seed: &usize| {
            let options =
                MoveOptions { computer, seed: *seed as u64, varies: true, budget: BUDGET };
            steps(solution).all(|step| {
                engine.choose(step.before, options).is_some_and(|it| it.pit == step.pit)
            })
        };
        2 * (0..SEEDS).filter(solves).count() >= SEEDS
    };
    // One lucky strength is not enough.
    let mut all =
        (0..Strength::FULL.points() - 2).filter(|it| (*it..it + 3).all(&mut is_solved_at));
    all.next().map_or(Strength::FULL, |points| Strength::clamped(points.into()))
}

/// Whether greedy play finds every move, however it is done: with or without the
/// opponent's extra moves, and taking the first, the last or any of equal moves.
pub fn falls_to_greed(solution: &Game) -> bool {
    let threats: [fn(Position) -> u8; 2] = [turn::most_captured, pattern::threatened];
    threats.into_iter().any(|threat| {
        let choices: Vec<(Pit, Vec<Pit>)> =
            steps(solution).map(|step| (step.pit, greedy_moves(step.before, threat))).collect();
        let ways: usize = choices.iter().map(|(_, pits)| pits.len()).product();
        choices.iter().all(|(pit, pits)| pits.first() == Some(pit))
            || choices.iter().all(|(pit, pits)| pits.last() == Some(pit))
            || choices.iter().all(|(pit, pits)| pits.contains(pit)) && ways <= GUESSABLE
    })
}

fn falls_to(level: Level, solution: &Game) -> bool {
    let solves = |seed: &usize| {
        let choice = |step: &Sowing| simple_choice(step.before, level, *seed as u64);
        steps(solution).all(|step| choice(step).is_some_and(|choice| choice.pit == step.pit))
    };
    2 * (0..SEEDS).filter(solves).count() >= SEEDS
}

/// The player's own moves.
fn steps(solution: &Game) -> impl Iterator<Item = &Sowing> {
    solution.sowings().iter().filter(|sowing| Some(sowing.side) == solution.start().turn())
}
