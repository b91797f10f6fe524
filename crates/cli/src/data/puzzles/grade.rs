//! Grades a puzzle by the weakest scripted player that solves it.

use kalaha_engine::simple_choice;
use kalaha_rules::{Game, Level, Pit, Position, Sowing};
use kalaha_teach::{Difficulty, turn};

use crate::scripted::{by_rules_of_thumb, largest_direct_capture};

/// A level solves a puzzle if it does so under half of this many seeds.
const SEEDS: usize = 16;
/// If the rules of thumb leave at most this many lines to choose from, a player can guess.
const GUESSABLE: usize = 3;

pub fn by_players(solution: &Game) -> Difficulty {
    if falls_to_rules_of_thumb(solution) || falls_to(Level::Medium, solution) {
        Difficulty::Easy
    } else if falls_to(Level::Hard, solution) {
        Difficulty::Medium
    } else {
        Difficulty::Hard
    }
}

/// Whether the rules of thumb find every move, however a player reads them: with or without the
/// opponent's extra moves, and taking the first, the last or any of equal moves.
pub fn falls_to_rules_of_thumb(solution: &Game) -> bool {
    let threats: [fn(Position) -> u8; 2] = [turn::most_captured, largest_direct_capture];
    threats.into_iter().any(|threat| {
        let choices: Vec<(Pit, Vec<Pit>)> = steps(solution)
            .map(|step| (step.pit, by_rules_of_thumb(step.before, threat)))
            .collect();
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
