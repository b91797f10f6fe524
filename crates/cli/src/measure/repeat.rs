//! `repeat`: whether a line that beat a level once does so again.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ParallelProgressIterator;
use kalaha_engine::Engine;
use kalaha_protocol::BUDGET;
use kalaha_rules::{Game, Level, Side, format_moves};
use rand::RngExt;
use rayon::prelude::*;

use crate::{
    options::Start,
    player::{Player, play_out},
    progress, random,
};

const PERSON: Side = Side::South;
/// The games to try for each line that is wanted, before giving up.
const TRIES: usize = 40;

#[derive(Args)]
pub struct Repeat {
    /// let, mellem, svaer or mester
    #[arg(long)]
    level: Level,
    #[command(flatten)]
    start: Start,
    /// Who finds the lines, as in `match`. It starts every other game
    #[arg(long, default_value = "mester")]
    by: Player,
    /// How many winning lines to find
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u16).range(1..))]
    lines: u16,
    /// How many other seeds to play each under
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u16).range(1..))]
    seeds: u16,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Repeat {
    pub fn run(self) -> Result<ExitCode> {
        let (engine, wanted) = (Engine::new(), usize::from(self.lines));
        let mut finder = engine.clone();
        let tries = (0..wanted * TRIES).map(|number| self.first_game(&mut finder, number));
        let mut wins = Vec::new();
        for line in tries.filter(|game| game.winner() == Some(PERSON)).take(wanted) {
            let seeds = (0..usize::from(self.seeds)).into_par_iter();
            let won = (seeds.progress_with(progress::bar("seeds", self.seeds.into())))
                .map_with(engine.clone(), |engine, job| {
                    self.again(engine, &line, random::rng(!self.seed, job).random())
                })
                .filter(|game| game.winner() == Some(PERSON))
                .count();
            say!("{}\t{}\t{won}", line.start(), format_moves(line.moves()))?;
            wins.push(won);
        }
        let (most, all) = (wins.iter().max().unwrap_or(&0), wins.iter().sum::<usize>());
        let (lines, seeds) = (wins.len(), self.seeds);
        say!("{lines} lines won again {all} times in all, and at most {most} of {seeds}")?;
        Ok(ExitCode::SUCCESS)
    }

    const fn computer(&self) -> Player {
        Player::at(self.level).varying(true)
    }

    fn first_game(&self, engine: &mut Engine, number: usize) -> Game {
        let mut rng = random::rng(self.seed, number);
        let start = Game::new(self.start.position(Side::ALL[number % 2]));
        play_out(engine, start, [(self.by, rng.random()), (self.computer(), rng.random())])
    }

    /// The person follows `line` for as long as the computer does, and then plays carefully.
    fn again(&self, engine: &mut Engine, line: &Game, seed: u64) -> Game {
        let computer = self.computer();
        let is_kept_to = line.sowings().iter().take_while(|sowing| {
            sowing.side == PERSON
                || computer.pit(engine, sowing.before, seed, BUDGET) == Some(sowing.pit)
        });
        let so_far = line.until(is_kept_to.count());
        play_out(engine, so_far, [(Player::Careful, seed), (computer, seed)])
    }
}
