//! `train`: the network plays against itself, and learns to predict its own searches. The standard
//! game's network starts from random weights, and those for house rules start from that one.

mod adam;
mod model;
mod selfplay;

use std::{fs, path::PathBuf, process::ExitCode, sync::Arc};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ParallelProgressIterator;
use kalaha_engine::{EndgameTable, FAMILIES, Family, Network, Rater, weights::Weights};
use kalaha_rules::Rules;
use rand::RngExt;
use rayon::prelude::*;

use super::out_path::out_path;
use crate::{options::table_stones, progress, random};
use adam::Adam;
use model::{Errors, Model};
use selfplay::Example;

const BATCH: usize = 2048;
const TOP_RATE: f32 = 0.004;

#[derive(Args)]
pub struct Train {
    /// The rule sets to train for: standard, capture, finisher or relay
    #[arg(long, default_value = "standard", value_parser = parse_family)]
    family: &'static Family,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of playing and then learning. Four times the default is no stronger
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
    /// Where to write the weights, after every round [default: the family's file in crates/engine/data]
    #[arg(long)]
    out: Option<PathBuf>,
}

fn parse_family(text: &str) -> Result<&'static Family, &'static str> {
    let is_named = |family: &&Family| family.name.eq_ignore_ascii_case(text.trim());
    FAMILIES.iter().find(is_named).ok_or("use standard, capture, finisher or relay")
}

impl Train {
    pub fn run(self) -> Result<ExitCode> {
        let Family { sets, file, .. } = *self.family;
        let out = out_path(self.out.clone(), file)?;
        let table = |rules: &Rules| EndgameTable::build(*rules, self.table, 1).map(Arc::new);
        let endgames = sets.iter().map(table).collect::<Result<Vec<_>, _>>()?;
        let mut rng = random::rng(self.seed, usize::MAX);
        let mut model = match sets {
            [Rules::STANDARD] => Model::untrained(&mut rng),
            _ => Model::starting_from(&Weights::trained(Rules::STANDARD)),
        };
        let mut adam = Adam::new();
        let mut examples: Vec<Example> = Vec::new();
        for round in 0..self.rounds {
            examples.extend(self.play(round, &model, &endgames));

            // Only the newer half is used, because a much weaker network rated the older one.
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
            fs::write(&out, model.family_file(sets.len()))
                .with_context(|| format!("cannot write {}", out.display()))?;
            let mean = |sum| sum / errors.examples as f64;
            say!(
                "round {}: {} examples, value off by {:.3} stones, move order loss {:.4}",
                round + 1,
                examples.len(),
                mean(errors.value),
                mean(errors.policy)
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// The family's rule sets take turns.
    fn play(&self, round: usize, model: &Model, endgames: &[Arc<EndgameTable>]) -> Vec<Example> {
        let network = |head| Arc::new(Network::new(&model.rounded(head)));
        let networks: Vec<_> = (0..endgames.len()).map(network).collect();
        (round * self.games..(round + 1) * self.games)
            .into_par_iter()
            .progress_with(progress::bar(format!("round {}", round + 1), self.games))
            .flat_map_iter(|game| {
                let head = game % endgames.len();
                let rater = Rater::new(networks[head].clone(), endgames[head].clone(), self.budget);
                let mut rng = random::rng(self.seed, game);
                selfplay::play(rater, endgames[head].rules(), head, &mut rng)
            })
            .collect()
    }
}
