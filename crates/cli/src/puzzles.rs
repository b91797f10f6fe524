//! `puzzles`.

use std::{fs, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::Args;

use crate::progress;

#[derive(Args)]
pub struct Puzzles {
    /// The same seed gives the same result
    #[arg(long, default_value_t = kalaha_miner::SEED)]
    seed: u64,
    /// How many to make
    #[arg(long, default_value_t = kalaha_miner::COUNT)]
    count: usize,
    /// The file to write, instead of standard output
    #[arg(long)]
    out: Option<PathBuf>,
}

impl Puzzles {
    pub fn run(self) -> Result<ExitCode> {
        let bar = progress::bar("puzzles", self.count);
        let text =
            kalaha_miner::mine(self.seed, self.count, |found| bar.set_position(found as u64));
        drop(bar);
        match self.out {
            Some(path) => {
                fs::write(&path, text)
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
            None => say!("{}", text.trim_end())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
