//! Games that the network plays against itself, as examples to learn from.

use kalaha_engine::{
    ENDGAME_STONES, Rater,
    weights::{INPUT_PITS, STONES_PER_ONE},
};
use kalaha_rules::{Bowl, MAX_STONES, Pit, Position, Rules, Side, StonesPerPit};
use rand::RngExt;

use crate::random::{Rng, any_move};

/// A search meets many positions that good play never would, so the games must too.
const RANDOM_MOVE_CHANCE: f64 = 0.25;
/// A move that is this many stones worse than another gets 1/e of its probability.
const TEMPERATURE: f32 = 0.8;

/// A board, and what a search made of it.
#[derive(Clone, Copy)]
pub struct Example {
    /// The rule set's number in its family.
    pub head: usize,
    /// The mover's pits, then the opponent's.
    pub counts: [u8; INPUT_PITS],
    /// In the network's own unit.
    pub value: f32,
    /// The probability that each pit is the best move.
    pub policy: [f32; Pit::COUNT],
}

impl Example {
    fn new(head: usize, position: Position, mover: Side, rated: &[(Pit, f32)]) -> Self {
        let sides = [position.pits(mover), position.pits(mover.opponent())];
        let best = rated[0].1;
        let mut policy = [0.0; Pit::COUNT];
        for (pit, gain) in rated {
            policy[pit.index()] = ((gain - best) / TEMPERATURE).exp();
        }
        let total: f32 = policy.iter().sum();
        Self {
            head,
            counts: bytemuck::cast(sides),
            value: best / STONES_PER_ONE as f32,
            policy: policy.map(|chance| chance / total),
        }
    }
}

/// Plays until the endgame table takes over.
pub fn play(mut rater: Rater, rules: Rules, head: usize, rng: &mut Rng) -> Vec<Example> {
    let mut examples = Vec::new();
    let mut position = start(rng).under(rules);
    while let Some(mover) = position.turn().filter(|_| position.in_pits() > ENDGAME_STONES) {
        let rated = rater.rate(position);
        examples.push(Example::new(head, position, mover, &rated));
        let pit = any_move(position, rng).filter(|_| rng.random_bool(RANDOM_MOVE_CHANCE));
        let Ok(next) = position.play(pit.unwrap_or(rated[0].0)) else { break };
        position = next;
    }
    examples
}

/// Usually a 4- or 6-stone start with up to a dozen stones moved, so that the openings differ. One
/// start in twenty has heaps of any size.
fn start(rng: &mut Rng) -> Position {
    let pits: Vec<usize> =
        Bowl::all().filter(|bowl| matches!(bowl, Bowl::Pit(..))).map(Bowl::index).collect();
    let any_pit = |rng: &mut Rng| pits[rng.random_range(0..pits.len() as u32) as usize];
    let stones = if rng.random_bool(0.5) { StonesPerPit::FOUR } else { StonesPerPit::SIX };
    let start = Position::start(Rules::STANDARD, stones, Side::South);
    let mut bowls = [0; Bowl::COUNT];
    if rng.random_bool(0.05) {
        let mut left = rng.random_range(20..=MAX_STONES);
        while left > 0 {
            let most = rng.random_range(1..=left);
            let heap = rng.random_range(1..=most);
            bowls[any_pit(rng)] += heap;
            left -= heap;
        }
    } else {
        for bowl in Bowl::all() {
            bowls[bowl.index()] = start.count(bowl);
        }
        for _ in 0..rng.random_range(0..=12_u32) {
            let (from, to) = (any_pit(rng), any_pit(rng));
            let moved = bowls[from].min(1);
            bowls[from] -= moved;
            bowls[to] += moved;
        }
    }
    Position::new(Rules::STANDARD, bowls, start.turn()).unwrap_or(start)
}
