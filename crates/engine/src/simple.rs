//! Let, Mellem and Svær: a few plies of plain alpha-beta on a weighted count.

use kalaha_protocol::Choice;
use kalaha_rules::{Level, Pit, Position};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{
    board::{Board, PITS, total},
    meter::{Meter, Metered},
};

/// A stone in a store counts this many times as much as one on a side.
const STORE_WEIGHT: i32 = 4;
const INFINITY: i32 = i16::MAX as i32;

/// How a level below Mester plays.
struct Style {
    plies: u32,
    /// Of a hundred moves, how many are random.
    random_percent: u32,
    /// Of a hundred other moves, how many are the one that it rates second.
    second_percent: u32,
}

const fn style(level: Level) -> Option<Style> {
    match level {
        Level::Let => Some(Style { plies: 1, random_percent: 33, second_percent: 25 }),
        Level::Mellem => Some(Style { plies: 2, random_percent: 10, second_percent: 0 }),
        Level::Svaer => Some(Style { plies: 5, random_percent: 0, second_percent: 0 }),
        Level::Mester => None,
    }
}

/// The move of a level below Mester, which needs no [`crate::Engine`]. `None` for Mester, and
/// when the game is over.
pub fn simple_choice(position: Position, level: Level, seed: u64) -> Option<Choice> {
    choose(position, level, seed, u64::MAX)
}

pub(crate) fn choose(position: Position, level: Level, seed: u64, budget: u64) -> Option<Choice> {
    let (style, (board, lead)) = (style(level)?, Board::of(position)?);
    let mut meter = Meter::new(budget);
    let plies = (1..=style.plies).rev().find(|plies| most_positions(*plies) <= budget);
    let rated = plies.and_then(|plies| rate(&mut meter, board, plies).ok());
    let mut rated = rated.unwrap_or_else(|| board.moves().map(|pit| (pit, count(board))).collect());

    // The game has one seed, so the position is mixed in to give each move its own luck.
    let mut rng = [board.mine, board.theirs, lead as u64]
        .into_iter()
        .fold(Xoshiro256PlusPlus::seed_from_u64(seed), |mut rng, word| {
            Xoshiro256PlusPlus::seed_from_u64(rng.random::<u64>() ^ word)
        });
    let moves = rated.len() as u32;
    let tiebreaks: [u32; PITS] = std::array::from_fn(|_| rng.random());
    rated.sort_by_key(|(pit, score)| (-score, tiebreaks[*pit]));
    let place = if rng.random_ratio(style.random_percent, 100) {
        rng.random_range(0..moves)
    } else {
        u32::from(rng.random_ratio(style.second_percent, 100)).min(moves - 1)
    };
    let (pit, score) = rated[place as usize];
    Some(choice(pit, lead, score, meter.spent))
}

/// The yardstick for Mester: the same plain search, deepened until `budget` is spent.
pub fn baseline_choice(position: Position, budget: u64) -> Option<Choice> {
    const MOST_PLIES: u32 = 100;
    let (board, lead) = Board::of(position)?;
    let mut meter = Meter::new(budget);
    let mut best = (board.moves().next()?, count(board));
    for plies in 1..=MOST_PLIES {
        let deeper = board.moves().try_fold((best.0, -INFINITY), |best, pit| {
            let score = score_move(&mut meter, board, pit, plies, best.1, INFINITY).ok()?;
            Some(if score > best.1 { (pit, score) } else { best })
        });
        let Some(deeper) = deeper else { break };
        best = deeper;
    }
    Some(choice(best.0, lead, best.1, meter.spent))
}

fn choice(pit: usize, lead: i32, score: i32, positions: u64) -> Choice {
    let margin = lead + (score + score.signum() * STORE_WEIGHT / 2) / STORE_WEIGHT;
    Choice { pit: Pit::ALL[pit], positions, margin: margin as i8, exact: false }
}

/// The most sowings that a search of `plies` can make.
fn most_positions(plies: u32) -> u64 {
    (1..=plies).map(|ply| (PITS as u64).pow(ply)).sum()
}

fn count(board: Board) -> i32 {
    total(board.mine) - total(board.theirs)
}

fn rate(meter: &mut Meter, board: Board, plies: u32) -> Metered<Vec<(usize, i32)>> {
    let rate = |pit| Ok((pit, score_move(meter, board, pit, plies, -INFINITY, INFINITY)?));
    board.moves().map(rate).collect()
}

/// The score of `pit` if it is between `alpha` and `beta`, and otherwise a bound beyond them.
fn score_move(
    meter: &mut Meter,
    board: Board,
    pit: usize,
    plies: u32,
    alpha: i32,
    beta: i32,
) -> Metered<i32> {
    let step = meter.sow(board, pit)?.in_units(STORE_WEIGHT);
    if plies == 1 || step.board.is_over() {
        return Ok(step.value(count(step.board)));
    }
    let (alpha, beta) = match step.again {
        true => (alpha - step.gain, beta - step.gain),
        false => (step.gain - beta, step.gain - alpha),
    };
    let mut best = -INFINITY;
    for pit in step.board.moves() {
        best = best.max(score_move(meter, step.board, pit, plies - 1, alpha.max(best), beta)?);
        if best >= beta {
            break;
        }
    }
    Ok(step.value(best))
}
