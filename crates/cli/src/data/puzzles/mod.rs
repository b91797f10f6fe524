//! `puzzles`: finds puzzles in played-out games, and proves them.
//!
//! A puzzle has exactly one right move at each step, in two senses: no other move reaches its
//! goal, and the solver proves that every other move has a worse final margin. Only the rules and
//! exact margins decide, so the puzzles do not change when Master's evaluation does.

mod ending;
pub(super) mod games;
mod grade;
mod mine;
pub(super) mod one_turn;
mod plan;
#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::Args;
use kalaha_teach::Puzzle;

use crate::progress;

/// The committed puzzles were mined with this seed and this count.
const SEED: u64 = 2;
const COUNT: usize = 720;

#[derive(Args)]
pub struct Puzzles {
    /// The same seed gives the same result
    #[arg(long, default_value_t = SEED)]
    seed: u64,
    /// How many to have
    #[arg(long, default_value_t = COUNT)]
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
        let text = mine::mine(&kept, self.seed, self.count, show);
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
