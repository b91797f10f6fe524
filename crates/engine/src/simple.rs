//! Easy, Medium and Hard, which run a few plies of plain alpha-beta on a weighted count.

use kalaha_protocol::Choice;
use kalaha_rules::{Level, Pit, Position};
use rand::RngExt;

use crate::{
    board::{Board, PITS, Step},
    counter::{Limited, NodeCounter},
    heuristic::{Heuristic, Plain, Shifted},
    natural::natural_moves,
    random::{Rng, rng_for_move},
};

const INFINITY: i32 = i16::MAX as i32;

/// How a level below Master plays.
struct Style {
    plies: u32,
    /// The percentage of moves that are random.
    random_percent: u32,
    /// The percentage of the other moves in which it plays its second choice.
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

/// The move of a level below Master, for callers that have no [`crate::Engine`]. Returns `None` for
/// Master, and when the game is over.
pub fn simple_choice(position: Position, level: Level, seed: u64) -> Option<Choice> {
    choose(position, level, seed, false, u64::MAX)
}

pub(crate) fn choose(
    position: Position,
    level: Level,
    seed: u64,
    varies: bool,
    budget: u64,
) -> Option<Choice> {
    let (style, (board, lead), rules) = (style(level)?, Board::of(position)?, position.rules());
    let (mut rng, counter) = (rng_for_move(seed, board, lead), NodeCounter::new(rules, budget));
    // A level with random moves varies enough as it is.
    if !varies || style.random_percent > 0 {
        return Some(pick(&style, &Plain(rules), (board, lead), rng, counter));
    }
    let stored_percent = 100 - 100 * board.stones() / i32::from(position.total());
    let heuristic = Shifted::new(rules, &mut rng, stored_percent);
    Some(pick(&style, &heuristic, (board, lead), rng, counter))
}

fn pick<H: Heuristic>(
    style: &Style,
    heuristic: &H,
    (board, lead): (Board, i32),
    mut rng: Rng,
    mut counter: NodeCounter,
) -> Choice {
    let plies = (1..=style.plies).rev().find(|plies| most_nodes(*plies) <= counter.limit);
    let rated = plies.and_then(|plies| rate(&mut counter, heuristic, board, plies).ok());
    let mut rated =
        rated.unwrap_or_else(|| board.moves().map(|pit| (pit, heuristic.count(board))).collect());

    let moves = rated.len() as u32;
    let tiebreaks: [u32; PITS] = std::array::from_fn(|_| rng.random());
    rated.sort_by_key(|(pit, score)| (-score - heuristic.bias(*pit), tiebreaks[*pit]));
    let place = if rng.random_ratio(style.random_percent, 100) {
        rng.random_range(0..moves)
    } else {
        u32::from(rng.random_ratio(style.second_percent, 100)).min(moves - 1)
    };
    let (pit, score) = rated[place as usize];
    choice::<H>(pit, lead, score, counter.spent)
}

/// The baseline that Master is measured against: the same plain search, deepened until `budget` is
/// spent.
pub fn baseline_choice(position: Position, budget: u64) -> Option<Choice> {
    const MOST_PLIES: u32 = 100;
    let (board, lead) = Board::of(position)?;
    let (heuristic, mut counter) =
        (Plain(position.rules()), NodeCounter::new(position.rules(), budget));
    let mut best = (board.moves().next()?, heuristic.count(board));
    for plies in 1..=MOST_PLIES {
        let deeper = board.moves().try_fold((best.0, -INFINITY), |best, pit| {
            let score =
                score_move(&mut counter, &heuristic, board, pit, plies, (best.1, INFINITY)).ok()?;
            Some(if score > best.1 { (pit, score) } else { best })
        });
        let Some(deeper) = deeper else { break };
        best = deeper;
    }
    Some(choice::<Plain>(best.0, lead, best.1, counter.spent))
}

fn choice<H: Heuristic>(pit: usize, lead: i32, score: i32, nodes: u64) -> Choice {
    let margin = lead + (score + score.signum() * H::STORE / 2) / H::STORE;
    Choice { pit: Pit::ALL[pit], positions: nodes, margin: margin as i8, exact: false }
}

/// The most sowings that a search of `plies` can make.
fn most_nodes(plies: u32) -> u64 {
    (1..=plies).map(|ply| (PITS as u64).pow(ply)).sum()
}

fn rate<H: Heuristic>(
    counter: &mut NodeCounter,
    heuristic: &H,
    board: Board,
    plies: u32,
) -> Limited<Vec<(usize, i32)>> {
    let rate =
        |pit| Ok((pit, score_move(counter, heuristic, board, pit, plies, (-INFINITY, INFINITY))?));
    let rated = board.moves().map(rate).collect::<Limited<Vec<_>>>()?;
    if !H::EXPECTS_NATURAL_REPLIES {
        return Ok(rated);
    }
    let blend = |&(pit, sure): &(usize, i32)| {
        let step = counter.sow(board, pit)?;
        Ok((pit, sure + (natural_score(counter, heuristic, step, plies, true)? - sure) / 2))
    };
    // A small budget may run out here, and then the best replies alone count.
    let blended: Limited<_> = rated.iter().map(blend).collect();
    Ok(blended.unwrap_or(rated))
}

/// The score of `step` for its mover, if the computer's opponent plays only natural moves.
fn natural_score<H: Heuristic>(
    counter: &mut NodeCounter,
    heuristic: &H,
    step: Step,
    plies: u32,
    is_computers: bool,
) -> Limited<i32> {
    let (step, is_computers) = (step.in_units(H::STORE), is_computers == step.again);
    if plies == 1 || step.board.is_over() {
        return Ok(step.value(heuristic.count(step.board)));
    }
    let steps = match is_computers {
        true => step.board.moves().map(|pit| counter.sow(step.board, pit)).collect(),
        false => natural_moves(counter, step.board),
    }?;
    let scores =
        steps.iter().map(|it| natural_score(counter, heuristic, *it, plies - 1, is_computers));
    let scores = scores.collect::<Limited<Vec<i32>>>()?;
    Ok(step.value(match is_computers {
        true => scores.into_iter().max().unwrap_or_default(),
        false => scores.iter().sum::<i32>() / scores.len().max(1) as i32,
    }))
}

/// The score of `pit` if it is between `alpha` and `beta`, and otherwise a bound beyond them.
fn score_move<H: Heuristic>(
    counter: &mut NodeCounter,
    heuristic: &H,
    board: Board,
    pit: usize,
    plies: u32,
    (alpha, beta): (i32, i32),
) -> Limited<i32> {
    let step = counter.sow(board, pit)?.in_units(H::STORE);
    if plies == 1 || step.board.is_over() {
        return Ok(step.value(heuristic.count(step.board)));
    }
    let (alpha, beta) = step.next_window(alpha, beta);
    let mut best = -INFINITY;
    for pit in step.board.moves() {
        let window = (alpha.max(best), beta);
        best = best.max(score_move(counter, heuristic, step.board, pit, plies - 1, window)?);
        if best >= beta {
            break;
        }
    }
    Ok(step.value(best))
}
