//! Let, Mellem and Svær: a few plies of plain alpha-beta on a weighted count.

use kalaha_protocol::Choice;
use kalaha_rules::{Level, Pit, Position};
use rand::RngExt;

use crate::{
    board::{Board, PITS, Step},
    luck::{Luck, luck},
    meter::{Meter, Metered},
    natural::natural_moves,
    rating::{Plain, Rating, Shifted},
};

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
        Level::Easy => Some(Style { plies: 1, random_percent: 33, second_percent: 25 }),
        Level::Medium => Some(Style { plies: 2, random_percent: 10, second_percent: 0 }),
        Level::Hard => Some(Style { plies: 5, random_percent: 0, second_percent: 0 }),
        Level::Master => None,
    }
}

/// The move of a level below Mester, which needs no [`crate::Engine`]. `None` for Mester, and
/// when the game is over.
pub fn simple_choice(position: Position, level: Level, seed: u64) -> Option<Choice> {
    choose(position, level, seed, u64::MAX)
}

pub(crate) fn choose(position: Position, level: Level, seed: u64, budget: u64) -> Option<Choice> {
    let (style, (board, lead)) = (style(level)?, Board::of(position)?);
    let (rating, meter) = (Plain(position.rules()), Meter::new(position.rules(), budget));
    Some(pick(&style, &rating, (board, lead), luck(seed, board, lead), meter))
}

/// A level with random moves varies as it is. One without them rates by the seed.
pub(crate) fn vary(position: Position, level: Level, seed: u64, budget: u64) -> Option<Choice> {
    let (style, (board, lead)) = (style(level)?, Board::of(position)?);
    if style.random_percent > 0 {
        return choose(position, level, seed, budget);
    }
    let mut luck = luck(seed, board, lead);
    let stored_percent = 100 - 100 * board.stones() / i32::from(position.total());
    let rating = Shifted::new(position.rules(), &mut luck, stored_percent);
    Some(pick(&style, &rating, (board, lead), luck, Meter::new(position.rules(), budget)))
}

fn pick<R: Rating>(
    style: &Style,
    rating: &R,
    (board, lead): (Board, i32),
    mut rng: Luck,
    mut meter: Meter,
) -> Choice {
    let plies = (1..=style.plies).rev().find(|plies| most_positions(*plies) <= meter.limit);
    let rated = plies.and_then(|plies| rate(&mut meter, rating, board, plies).ok());
    let mut rated =
        rated.unwrap_or_else(|| board.moves().map(|pit| (pit, rating.count(board))).collect());

    let moves = rated.len() as u32;
    let tiebreaks: [u32; PITS] = std::array::from_fn(|_| rng.random());
    rated.sort_by_key(|(pit, score)| (-score - rating.liking(*pit), tiebreaks[*pit]));
    let place = if rng.random_ratio(style.random_percent, 100) {
        rng.random_range(0..moves)
    } else {
        u32::from(rng.random_ratio(style.second_percent, 100)).min(moves - 1)
    };
    let (pit, score) = rated[place as usize];
    choice::<R>(pit, lead, score, meter.spent)
}

/// The yardstick for Mester: the same plain search, deepened until `budget` is spent.
pub fn baseline_choice(position: Position, budget: u64) -> Option<Choice> {
    const MOST_PLIES: u32 = 100;
    let (board, lead) = Board::of(position)?;
    let (rating, mut meter) = (Plain(position.rules()), Meter::new(position.rules(), budget));
    let mut best = (board.moves().next()?, rating.count(board));
    for plies in 1..=MOST_PLIES {
        let deeper = board.moves().try_fold((best.0, -INFINITY), |best, pit| {
            let score =
                score_move(&mut meter, &rating, board, pit, plies, (best.1, INFINITY)).ok()?;
            Some(if score > best.1 { (pit, score) } else { best })
        });
        let Some(deeper) = deeper else { break };
        best = deeper;
    }
    Some(choice::<Plain>(best.0, lead, best.1, meter.spent))
}

fn choice<R: Rating>(pit: usize, lead: i32, score: i32, positions: u64) -> Choice {
    let margin = lead + (score + score.signum() * R::STORE / 2) / R::STORE;
    Choice { pit: Pit::ALL[pit], positions, margin: margin as i8, exact: false }
}

/// The most sowings that a search of `plies` can make.
fn most_positions(plies: u32) -> u64 {
    (1..=plies).map(|ply| (PITS as u64).pow(ply)).sum()
}

fn rate<R: Rating>(
    meter: &mut Meter,
    rating: &R,
    board: Board,
    plies: u32,
) -> Metered<Vec<(usize, i32)>> {
    let rate =
        |pit| Ok((pit, score_move(meter, rating, board, pit, plies, (-INFINITY, INFINITY))?));
    let rated = board.moves().map(rate).collect::<Metered<Vec<_>>>()?;
    let with_hope = |&(pit, sure): &(usize, i32)| {
        let step = meter.sow(board, pit)?;
        Ok((pit, sure + (hoped_score(meter, rating, step, plies, true)? - sure) / 2))
    };
    // A small budget leaves nothing for hope.
    let hoped = R::HOPES.then(|| rated.iter().map(with_hope).collect::<Metered<_>>().ok());
    Ok(hoped.flatten().unwrap_or(rated))
}

/// The score of `step` for its mover, if the computer's opponent plays only natural moves.
fn hoped_score<R: Rating>(
    meter: &mut Meter,
    rating: &R,
    step: Step,
    plies: u32,
    is_computers: bool,
) -> Metered<i32> {
    let (step, is_computers) = (step.in_units(R::STORE), is_computers == step.again);
    if plies == 1 || step.board.is_over() {
        return Ok(step.value(rating.count(step.board)));
    }
    let steps = match is_computers {
        true => step.board.moves().map(|pit| meter.sow(step.board, pit)).collect(),
        false => natural_moves(meter, step.board),
    }?;
    let scores = steps.iter().map(|it| hoped_score(meter, rating, *it, plies - 1, is_computers));
    let scores = scores.collect::<Metered<Vec<i32>>>()?;
    Ok(step.value(match is_computers {
        true => scores.into_iter().max().unwrap_or_default(),
        false => scores.iter().sum::<i32>() / scores.len().max(1) as i32,
    }))
}

/// The score of `pit` if it is between `alpha` and `beta`, and otherwise a bound beyond them.
fn score_move<R: Rating>(
    meter: &mut Meter,
    rating: &R,
    board: Board,
    pit: usize,
    plies: u32,
    (alpha, beta): (i32, i32),
) -> Metered<i32> {
    let step = meter.sow(board, pit)?.in_units(R::STORE);
    if plies == 1 || step.board.is_over() {
        return Ok(step.value(rating.count(step.board)));
    }
    let (alpha, beta) = match step.again {
        true => (alpha - step.gain, beta - step.gain),
        false => (step.gain - beta, step.gain - alpha),
    };
    let mut best = -INFINITY;
    for pit in step.board.moves() {
        best = best.max(score_move(
            meter,
            rating,
            step.board,
            pit,
            plies - 1,
            (alpha.max(best), beta),
        )?);
        if best >= beta {
            break;
        }
    }
    Ok(step.value(best))
}
