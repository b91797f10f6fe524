//! `puzzles`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::Args;
use kalaha_teach::Puzzle;

use crate::progress;

#[derive(Args)]
pub struct Puzzles {
    /// The same seed gives the same result
    #[arg(long, default_value_t = kalaha_miner::SEED)]
    seed: u64,
    /// How many to have
    #[arg(long, default_value_t = kalaha_miner::COUNT)]
    count: usize,
    /// A file of puzzles to keep, and to grade anew
    #[arg(long)]
    keep: Option<PathBuf>,
    /// The file to write, instead of standard output
    #[arg(long)]
    out: Option<PathBuf>,
}

impl Puzzles {
    pub fn run(self) -> Result<ExitCode> {
        let kept = self.keep.as_deref().map(read).transpose()?.unwrap_or_default();
        let bar = progress::bar("puzzles", self.count);
        let show = |found| bar.set_position(found as u64);
        let text = kalaha_miner::mine_beside(&kept, self.seed, self.count, show);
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

fn read(path: &Path) -> Result<Vec<Puzzle>> {
    let name = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let rows = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let puzzle = |(number, row): (usize, &str)| {
        Puzzle::from_row(row).with_context(|| format!("line {number} of {name} is not a puzzle"))
    };
    rows.filter(|(_, row)| !row.is_empty()).map(puzzle).collect()
}
