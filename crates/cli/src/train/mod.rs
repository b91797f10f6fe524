//! `train`: the network learns, from nothing, to predict its own searches.

mod adam;
mod model;
mod selfplay;

use std::{fs, path::PathBuf, process::ExitCode, sync::Arc};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ParallelProgressIterator;
use kalaha_engine::{EndgameTable, Network, Rater};
use rand::RngExt;
use rayon::prelude::*;

use crate::{progress, random, solve::table_stones};
use adam::Adam;
use model::{Errors, Model};
use selfplay::Example;

const BATCH: usize = 2048;
const TOP_RATE: f32 = 0.004;

#[derive(Args)]
pub struct Train {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of playing and then learning
    #[arg(long, default_value_t = 80)]
    rounds: usize,
    /// Games in a round
    #[arg(long, default_value_t = 3000)]
    games: usize,
    /// Positions for each move of those games
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(6..=1 << 20))]
    budget: u64,
    /// Batches of examples to learn from in a round
    #[arg(long, default_value_t = 2500)]
    batches: usize,
    /// Stones in the endgame table that the games use
    #[arg(long, default_value_t = 16, value_parser = table_stones())]
    table: u8,
    /// Where to write the weights, after every round
    #[arg(long, default_value = "crates/engine/data/network.bin")]
    out: PathBuf,
}

impl Train {
    pub fn run(self) -> Result<ExitCode> {
        let endgame = Arc::new(EndgameTable::new(self.table));
        let mut rng = random::rng(self.seed, usize::MAX);
        let (mut model, mut adam) = (Model::untrained(&mut rng), Adam::new());
        let mut examples: Vec<Example> = Vec::new();
        for round in 0..self.rounds {
            examples.extend(self.play(round, &model, &endgame));

            // The older half was judged by a much weaker network.
            let recent = &examples[examples.len() / 2..];
            anyhow::ensure!(!recent.is_empty(), "there are no games to learn from");
            let mut errors = Errors::default();
            for batch in 0..self.batches {
                let done = (round * self.batches + batch) as f32;
                let rate = TOP_RATE * (1.0 - done / (self.rounds * self.batches) as f32);
                let mut pick = || recent[rng.random_range(0..recent.len() as u64) as usize];
                let batch: Vec<Example> = (0..BATCH).map(|_| pick()).collect();
                adam.step(&mut model, &batch, rate, &mut errors);
            }
            fs::write(&self.out, model.rounded().to_bytes())
                .with_context(|| format!("cannot write {}", self.out.display()))?;
            let mean = |sum| sum / errors.examples as f64;
            say!(
                "round {}: {} examples, value off by {:.3} stones, move order loss {:.4}",
                round + 1,
                examples.len(),
                mean(errors.value),
                mean(errors.order)
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn play(&self, round: usize, model: &Model, endgame: &Arc<EndgameTable>) -> Vec<Example> {
        let network = Arc::new(Network::new(&model.rounded()));
        (round * self.games..(round + 1) * self.games)
            .into_par_iter()
            .progress_with(progress::bar(format!("round {}", round + 1), self.games))
            .flat_map_iter(|game| {
                let rater = Rater::new(network.clone(), endgame.clone(), self.budget);
                selfplay::play(rater, &mut random::rng(self.seed, game))
            })
            .collect()
    }
}
