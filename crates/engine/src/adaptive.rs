//! The adaptive opponent, which overlooks more the weaker it is.
//!
//! Its search has a fractional depth. Each sowing uses up a random part of it, and a large pit uses
//! more, since a person finds it harder to count. A move beyond that depth is overlooked. From the
//! middle strengths up, Master's values are mixed in.

use kalaha_protocol::Choice;
use kalaha_rules::{Pit, Strength};
use rand::RngExt;

use crate::{
    board::{Board, PITS, count, ownership, total},
    counter::NodeCounter,
    network::STONE,
    random::{Rng, rng_for_move},
    search::{Root, Search},
};

/// A sowing costs this much depth on average, and each of its stones adds the next figure.
const SOWING_COST: i32 = 160;
const STONE_COST: i32 = 20;
/// The depth at every tenth strength. It rises slowly at first, because seeing one sowing makes the
/// most difference.
const DEPTHS: [i32; 11] = [65, 100, 135, 200, 350, 585, 715, 860, 1150, 1400, 1400];
/// What a stone on a side and having the move are worth, in [`STONE`]s.
const ON_SIDE: i32 = STONE / 4;
const TURN: i32 = STONE;
/// Between these strengths, the weight of Master's values grows from none to all. It grows by the
/// square, because a little of it makes a large difference.
const MASTER_STRENGTHS: (i32, i32) = (58, 98);
/// From this strength those values are nodes, and the nodes double for every two points.
const SEARCHES_FROM: i32 = 70;
const LEAST_NODES: u64 = 4;
const INFINITY: i32 = i16::MAX as i32;

struct ShallowSearch<'a> {
    counter: &'a mut NodeCounter,
    rng: Rng,
}

pub(crate) fn choose(
    search: &mut Search,
    (board, lead): (Board, i32),
    strength: Strength,
    seed: u64,
    budget: u64,
) -> Option<Choice> {
    let points = i32::from(strength.points());
    let [weight, whole] = [points, MASTER_STRENGTHS.1]
        .map(|it| (it.clamp(MASTER_STRENGTHS.0, MASTER_STRENGTHS.1) - MASTER_STRENGTHS.0).pow(2));
    let nodes = u32::try_from(points - SEARCHES_FROM).map_or(0, |it| LEAST_NODES << (it / 2));
    search.reset(budget.min(nodes * PITS as u64));
    search.counter.limit = budget;
    let masters =
        if weight > 0 { master_values(search, board, nodes, budget / 2) } else { [0; PITS] };

    search.counter.limit = budget;
    let [below, above] = [points / 10, (points + 9) / 10].map(|tens| DEPTHS[tens as usize]);
    let depth = below + (above - below) * (points % 10) / 10;
    let mut shallow =
        ShallowSearch { counter: &mut search.counter, rng: rng_for_move(seed, board, lead) };
    let rate = |pit: usize| {
        let own = shallow.value(board, pit, depth, -INFINITY, INFINITY);
        let rating = (own * (whole - weight) + masters[pit] * weight) / whole;
        (rating, shallow.rng.random::<u32>(), pit)
    };
    let (rating, _, pit) = board.moves().map(rate).max()?;
    let margin = (lead + (rating / STONE).clamp(-board.stones(), board.stones())) as i8;
    Some(Choice { pit: Pit::ALL[pit], positions: search.counter.spent, margin, exact: false })
}

/// Master's value of each move, with `nodes` for each and at most `budget` for all.
fn master_values(search: &mut Search, board: Board, nodes: u64, budget: u64) -> [i32; PITS] {
    let mut values = [0; PITS];
    for mut candidate in Root::new(search, board).map_or(Vec::new(), |root| root.candidates) {
        search.counter.limit = budget.min(search.counter.spent + nodes);
        let _ = candidate.deepen(search);
        values[candidate.pit.index()] = candidate.estimate;
    }
    values
}

impl ShallowSearch<'_> {
    /// The value of `pit` as far as `depth` reaches, or a bound beyond `alpha` or `beta`. A move
    /// that is overlooked seems to change nothing.
    fn value(&mut self, board: Board, pit: usize, depth: i32, alpha: i32, beta: i32) -> i32 {
        let cost = SOWING_COST + STONE_COST * count(board.mine, pit) as i32;
        let left = depth - self.rng.random_range(cost / 3..cost * 5 / 3);
        let step = if left >= 0 { self.counter.sow(board, pit).ok() } else { None };
        let Some(step) = step.map(|step| step.in_units(STONE)) else {
            let on_sides = total(board.mine) - total(board.theirs);
            return ON_SIDE * ownership(self.counter.rules) * on_sides + TURN / 2;
        };
        if step.board.is_over() {
            return step.gain;
        }
        let (alpha, beta) = step.next_window(alpha, beta);
        let mut best = -INFINITY;
        for pit in step.board.moves() {
            best = best.max(self.value(step.board, pit, left, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        step.value(best)
    }
}
