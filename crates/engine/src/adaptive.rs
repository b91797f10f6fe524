//! Tilpasset: a player whose attention runs out, sooner the weaker it is.
//!
//! Each sowing that it thinks through takes some of its attention, and a large pit takes more,
//! since it is harder to count. What it has no attention left for, it overlooks. From the middle
//! strengths up, it also gets more and more of Mester's feel for the long run.

use kalaha_protocol::Choice;
use kalaha_rules::{Pit, Strength};
use rand::RngExt;

use crate::{
    board::{Board, PITS, count, ownership, total},
    luck::{Luck, luck},
    meter::Meter,
    network::STONE,
    search::{Root, Search},
};

/// The attention that a sowing takes on average, and what each of its stones adds.
const SOWING_EFFORT: i32 = 160;
const STONE_EFFORT: i32 = 20;
/// At every tenth strength. The first sowing that it sees makes the most difference.
const ATTENTION: [i32; 11] = [65, 100, 135, 200, 350, 585, 715, 860, 1150, 1400, 1400];
/// A stone on a side, and being the one to move, in [`STONE`]s.
const ON_SIDE: i32 = STONE / 4;
const TURN: i32 = STONE;
/// The feel for the long run grows from nothing to all between these strengths. It does so by the
/// square, since the first of it makes the most difference.
const FEEL: (i32, i32) = (58, 98);
/// From this strength the feel is searched, with twice the positions for every other point.
const SEARCHES_FROM: i32 = 70;
const LEAST_SEARCH: u64 = 4;
const INFINITY: i32 = i16::MAX as i32;

struct Thinker<'a> {
    meter: &'a mut Meter,
    luck: Luck,
}

pub(crate) fn choose(
    search: &mut Search,
    (board, lead): (Board, i32),
    strength: Strength,
    seed: u64,
    budget: u64,
) -> Option<Choice> {
    let points = i32::from(strength.points());
    let [feel, whole] = [points, FEEL.1].map(|it| (it.clamp(FEEL.0, FEEL.1) - FEEL.0).pow(2));
    let searched = u32::try_from(points - SEARCHES_FROM).map_or(0, |it| LEAST_SEARCH << (it / 2));
    search.reset(budget.min(searched * PITS as u64));
    search.meter.limit = budget;
    let felt = if feel > 0 { long_run(search, board, searched, budget / 2) } else { [0; PITS] };

    search.meter.limit = budget;
    let [below, above] = [points / 10, (points + 9) / 10].map(|tens| ATTENTION[tens as usize]);
    let attention = below + (above - below) * (points % 10) / 10;
    let mut thinker = Thinker { meter: &mut search.meter, luck: luck(seed, board, lead) };
    let rate = |pit: usize| {
        let seen = thinker.see(board, pit, attention, -INFINITY, INFINITY);
        let rating = (seen * (whole - feel) + felt[pit] * feel) / whole;
        (rating, thinker.luck.random::<u32>(), pit)
    };
    let (rating, _, pit) = board.moves().map(rate).max()?;
    let margin = (lead + (rating / STONE).clamp(-board.stones(), board.stones())) as i8;
    Some(Choice { pit: Pit::ALL[pit], positions: search.meter.spent, margin, exact: false })
}

/// What Mester makes of each move, with `positions` for each and at most `budget` for all.
fn long_run(search: &mut Search, board: Board, positions: u64, budget: u64) -> [i32; PITS] {
    let mut values = [0; PITS];
    for mut candidate in Root::new(search, board).map_or(Vec::new(), |root| root.candidates) {
        search.meter.limit = budget.min(search.meter.spent + positions);
        let _ = candidate.deepen(search);
        values[candidate.pit.index()] = candidate.estimate;
    }
    values
}

impl Thinker<'_> {
    /// The worth of `pit` as far as `attention` reaches, or a bound beyond `alpha` or `beta`. A move
    /// that is overlooked seems to change nothing.
    fn see(&mut self, board: Board, pit: usize, attention: i32, alpha: i32, beta: i32) -> i32 {
        let effort = SOWING_EFFORT + STONE_EFFORT * count(board.mine, pit) as i32;
        let left = attention - self.luck.random_range(effort / 3..effort * 5 / 3);
        let step = (left >= 0).then(|| self.meter.sow(board, pit).ok()).flatten();
        let Some(step) = step.map(|step| step.in_units(STONE)) else {
            let on_sides = total(board.mine) - total(board.theirs);
            return ON_SIDE * ownership(self.meter.rules) * on_sides + TURN / 2;
        };
        if step.board.is_over() {
            return step.gain;
        }
        let (alpha, beta) = match step.again {
            true => (alpha - step.gain, beta - step.gain),
            false => (step.gain - beta, step.gain - alpha),
        };
        let mut best = -INFINITY;
        for pit in step.board.moves() {
            best = best.max(self.see(step.board, pit, left, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        step.value(best)
    }
}
