//! `alternatives`: the other moves that Mester may play in the positions of a book.

use std::{fs, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ParallelProgressIterator;
use kalaha_engine::{Engine, Opening};
use kalaha_rules::{Rules, Stones};
use rayon::prelude::*;

use crate::{
    options::{book_stones, table_stones},
    progress,
    solve::large_solver,
};

#[derive(Args)]
pub struct Alternatives {
    /// Stones in each pit: with 4 the moves are solved, and with 6 searched
    #[arg(long, value_parser = book_stones)]
    stones: Stones,
    /// With 4 stones: the stones in the solver's endgame table
    #[arg(long, default_value_t = 22, value_parser = table_stones())]
    table: u8,
    /// With 6 stones: the positions for all the other moves of a position
    #[arg(long, default_value_t = 18_000_000)]
    budget: u64,
    /// The file to write [default: crates/engine/data/alternativesN.tsv]
    #[arg(long)]
    out: Option<PathBuf>,
}

impl Alternatives {
    pub fn run(self) -> Result<ExitCode> {
        let book: Vec<Opening> =
            Opening::book(self.stones).lines().filter_map(Opening::parse).collect();
        let lines = book.par_iter().progress_with(progress::bar("positions", book.len()));
        let found: Vec<Vec<Opening>> = match self.stones {
            Stones::Four => lines
                .map_with(large_solver(Rules::STANDARD, self.table), |solver, it| {
                    solver.openings(it.position)
                })
                .collect(),
            Stones::Six => lines
                .map_with(Engine::new(), |engine, it| engine.openings(it.position, self.budget))
                .collect(),
        };
        let others = found.into_iter().flatten().filter(|opening| !book.contains(opening));
        let mut lines: Vec<String> = others.map(|opening| format!("{opening}\n")).collect();
        lines.sort_unstable();

        let default = format!("crates/engine/data/alternatives{}.tsv", self.stones.per_pit());
        let path = self.out.unwrap_or_else(|| default.into());
        fs::write(&path, lines.concat())
            .with_context(|| format!("cannot make {}", path.display()))?;
        say!("{} alternatives in {} positions", lines.len(), book.len())?;
        Ok(ExitCode::SUCCESS)
    }
}
