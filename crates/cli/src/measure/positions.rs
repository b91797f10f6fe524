//! `positions`: test positions, one from each of many careless games.

use std::{collections::HashSet, ops::RangeInclusive, process::ExitCode};

use anyhow::Result;
use clap::Args;
use kalaha_engine::{Engine, MoveOptions, simple_choice};
use kalaha_rules::{Level, Pit, Position, Side, StonesPerPit};
use rand::{RngExt, seq::IteratorRandom};

use crate::{
    options::HouseRules,
    random::{self, Rng},
};

/// Enough for Master to keep a game close.
const QUICK_BUDGET: u64 = 10_000;

#[derive(Args)]
pub struct Positions {
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many to make
    #[arg(long, default_value_t = 1000)]
    count: usize,
    /// Take them early in 6-stone games, with 49 to 60 stones in the pits. They are slow to solve
    #[arg(long)]
    early: bool,
    #[command(flatten)]
    house: HouseRules,
}

impl Positions {
    pub fn run(self) -> Result<ExitCode> {
        let (mut engine, mut seen) = (Engine::new(), HashSet::new());
        let positions = (0..).filter_map(|game| self.draw(&mut engine, game));
        for position in positions.filter(|it| seen.insert(*it)).take(self.count) {
            say!("{position}")?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Two in three of the usual positions are from 4-stone games. Master plays every other early
    /// game, so that many of those are close.
    fn draw(&self, engine: &mut Engine, game: usize) -> Option<Position> {
        let (stones, in_pits) = match (self.early, game % 3) {
            (true, _) => (StonesPerPit::SIX, 49..=60),
            (false, 0) => (StonesPerPit::SIX, 25..=40),
            (false, _) => (StonesPerPit::FOUR, 21..=48),
        };
        let choose = |position, seed| match self.early && game.is_multiple_of(2) {
            true => Some(engine.choose(position, MoveOptions::master(QUICK_BUDGET))?.pit),
            false => Some(simple_choice(position, Level::Hard, seed)?.pit),
        };
        let start = Position::start(self.house.rules, stones, Side::South);
        from_game(start, in_pits, choose, &mut random::rng(self.seed, game))
    }
}

/// An undecided position from a game in which one move in five is random.
fn from_game(
    start: Position,
    in_pits: RangeInclusive<u8>,
    mut choose: impl FnMut(Position, u64) -> Option<Pit>,
    rng: &mut Rng,
) -> Option<Position> {
    let next = |position: &Position| {
        let searched = choose(*position, rng.random())?;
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
