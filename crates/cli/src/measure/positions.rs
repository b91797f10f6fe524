//! `positions`: test positions for tuning, one from each of many careless games.

use std::{ops::RangeInclusive, process::ExitCode};

use anyhow::Result;
use clap::Args;
use kalaha_engine::simple_choice;
use kalaha_rules::{Level, Position, Rules, Side, StonesPerPit};
use rand::{RngExt, seq::IteratorRandom};

use crate::{
    options::HouseRules,
    random::{self, Rng},
};

#[derive(Args)]
pub struct Positions {
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many to make
    #[arg(long, default_value_t = 1000)]
    count: usize,
    #[command(flatten)]
    house: HouseRules,
}

impl Positions {
    pub fn run(self) -> Result<ExitCode> {
        for position in draw(self.house.rules, self.seed).take(self.count) {
            say!("{position}")?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Undecided positions that can be solved in reasonable time, two in three from 4-stone games.
fn draw(rules: Rules, seed: u64) -> impl Iterator<Item = Position> {
    let start = move |stones| Position::start(rules, stones, Side::South);
    (0..).filter_map(move |game| match game % 3 {
        0 => from_game(start(StonesPerPit::SIX), 25..=40, &mut random::rng(seed, game)),
        _ => from_game(start(StonesPerPit::FOUR), 21..=48, &mut random::rng(seed, game)),
    })
}

fn from_game(start: Position, in_pits: RangeInclusive<u8>, rng: &mut Rng) -> Option<Position> {
    let next = |position: &Position| {
        let searched = simple_choice(*position, Level::Hard, rng.random())?.pit;
        let pit = random::any_move(*position, rng).filter(|_| rng.random_ratio(1, 5));
        position.play(pit.unwrap_or(searched)).ok()
    };
    let game: Vec<Position> = std::iter::successors(Some(start), next).collect();
    let fits = |position: &Position| {
        in_pits.contains(&position.in_pits())
            && position.legal_moves().count() > 1
            && Side::ALL.into_iter().all(|side| 2 * position.store(side) <= position.total())
    };
    game.into_iter().filter(fits).choose(rng)
}
