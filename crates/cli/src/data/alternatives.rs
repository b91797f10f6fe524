//! `alternatives`: the other moves that Master may play in the positions of a book.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ParallelProgressIterator;
use kalaha_engine::{Engine, Opening};
use kalaha_rules::{Rules, StonesPerPit};
use rayon::prelude::*;

use super::out_path::out_path;
use crate::{
    progress,
    solving::{MOST_STONES_ON_ONE_THREAD, Resources, Unlimited, large_solver},
};

#[derive(Args)]
pub struct Alternatives {
    /// Stones in each pit. With 3 or 4 every move is solved, with no use of --threads, --tables or
    /// --bounds. With 5 the moves are searched, and those that are found are solved. With 6 they
    /// are where the book has a solved win or draw
    #[arg(long)]
    stones: StonesPerPit,
    /// With 5 or 6 stones: the positions for all the other moves of a position
    #[arg(long, default_value_t = 18_000_000)]
    budget: u64,
    /// The file to write [default: crates/engine/data/alternativesN.tsv]
    #[arg(long)]
    out: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

impl Alternatives {
    pub fn run(self) -> Result<ExitCode> {
        let path = out_path(self.out, &format!("alternatives{}.tsv", self.stones))?;
        let unwritable = || format!("cannot make {}", path.display());
        // Bad options and an unwritable file are reported before the long search.
        let mut solver = Unlimited::new(Rules::STANDARD, self.resources.clone())?;
        File::options().create(true).append(true).open(&path).with_context(unwritable)?;

        let book: Vec<_> = Opening::book(self.stones).collect();
        let lines = book.par_iter().progress_with(progress::bar("positions", book.len()));
        let is_small = self.stones <= StonesPerPit::FOUR;
        let found: Vec<Vec<Opening>> = if is_small {
            let table = self.resources.most_stones()?.min(MOST_STONES_ON_ONE_THREAD);
            let each =
                self.resources.room_beside(table) / (rayon::current_num_threads() as u64 + 1);
            let solver = large_solver(Rules::STANDARD, table).with_memory_limit(each);
            lines.map_with(solver, |solver, it| solver.openings(it.position)).collect()
        } else {
            let search =
                |engine: &mut Engine, it: &Opening| engine.openings(it.position, self.budget);
            let threads = self.resources.engine_threads(self.budget)?;
            threads.install(|| lines.map_with(Engine::new(), search).collect())
        };

        let mut lines = Vec::new();
        for (own, others) in book.iter().zip(found) {
            // A lost game cannot be thrown away, and with 6 stones its proofs are the longest.
            let stays_estimated =
                self.stones == StonesPerPit::SIX && (!own.exact || own.margin < 0);
            for other in others.into_iter().filter(|other| other.pit != own.pit) {
                let kept = match (is_small, stays_estimated) {
                    (true, _) => Some(other),
                    (false, true) => Some(Opening { exact: false, ..other }),
                    (false, false) => proven(&mut solver, other)?,
                };
                if let Some(kept) = kept {
                    lines.push(format!("{kept}\n"));
                }
            }
        }
        lines.sort_unstable();
        fs::write(&path, lines.concat()).with_context(unwritable)?;
        say!("{} alternatives in {} positions", lines.len(), book.len())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// The move with its exact margin, if it is as good as the search thought.
fn proven(solver: &mut Unlimited, found: Opening) -> Result<Option<Opening>> {
    let Opening { position, pit, margin, .. } = found;
    solver.prove(position, |prover| {
        prover.reaches_after(position, pit, margin).filter(|reaches| *reaches)?;
        Some(Opening { margin: prover.margin_after(position, pit)?, exact: true, ..found })
    })
}
