//! `proof`: the top of a proof as data, and its check.

mod file;
mod index;
mod leaf_log;
mod leaf_search;
mod verify;

use std::{collections::HashSet, process::ExitCode};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use indicatif::ParallelProgressIterator;
use kalaha_engine::{Bound, Claim, Solver};
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::{
    lines,
    options::{HouseRules, table_stones},
    progress, random,
    solving::{bounds_file, large_solver},
    written,
};
use file::ProofFile;
use index::ClaimIndex;
use verify::Verify;

/// A claim with less work than this, which is a few seconds, is a leaf.
const LEAF_WORK: u8 = 25;

#[derive(Subcommand)]
pub enum Proof {
    /// Read a position from each line, and print the top of what a file of bounds proves of it
    Top(Top),
    /// Check that each claim of a proof follows from others, and prove some of its leaves again
    Check(Check),
    /// Verify a whole proof with the independent checker: its first position, and then the margin
    /// of each first turn
    Verify(Verify),
}

#[derive(Args)]
pub struct Source {
    #[command(flatten)]
    file: ProofFile,
    /// A claim that took fewer positions than 2 to this power is a leaf
    #[arg(long, default_value_t = LEAF_WORK)]
    leaf_work: u8,
}

#[derive(Args)]
pub struct Top {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    house: HouseRules,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    source: Source,
    /// How many leaves to prove again, each from an empty transposition table
    #[arg(long, default_value_t = 20)]
    sample: usize,
    /// Take them among those that took fewer positions than 2 to this power
    #[arg(long, default_value_t = LEAF_WORK)]
    sample_work: u8,
    /// The same seed gives the same sample
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The stones in the endgame table that is built for them
    #[arg(long, default_value_t = 22, value_parser = table_stones())]
    table: u8,
}

impl Proof {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Top(top) => top.run(),
            Self::Check(check) => check.run(),
            Self::Verify(verify) => verify.run(),
        }
    }
}

impl Source {
    /// What `claim` follows from, which for a leaf is nothing.
    fn premises(&self, index: &ClaimIndex, claim: Claim) -> Result<Vec<Claim>> {
        let premises =
            if claim.work < self.leaf_work { Some(Vec::new()) } else { index.premises(claim) };
        premises.with_context(|| {
            format!("this does not follow from the rest: {}", bounds_file::line(claim))
        })
    }
}

impl Top {
    /// Prints each claim before those that it follows from.
    fn run(self) -> Result<ExitCode> {
        let (index, mut printed) = (ClaimIndex::new(&self.source.file.claims()?), HashSet::new());
        let read = |line: &str| {
            let position = written::unfinished(self.house.rules, line)?;
            let bounds =
                [Bound::AtMost, Bound::AtLeast].map(|bound| index.tightest(position, bound));
            ensure!(
                bounds != [None, None],
                "the file has no bound on it: `solve --best` finds them"
            );
            Ok(Vec::from_iter(bounds.into_iter().flatten()))
        };
        lines::read_each(read, |mut open| {
            while let Some(claim) = open.pop() {
                if printed.insert(claim) {
                    say!("{}", bounds_file::line(claim))?;
                    open.extend(self.source.premises(&index, claim)?.into_iter().rev());
                }
            }
            Ok(())
        })
    }
}

impl Check {
    fn run(self) -> Result<ExitCode> {
        let claims = self.source.file.claims()?;
        let (index, first) =
            (ClaimIndex::new(&claims), claims.first().context("the file is empty")?);
        for claim in &claims {
            self.source.premises(&index, *claim)?;
            ensure!(
                !index.contradicts(*claim),
                "another claim contradicts {}",
                bounds_file::line(*claim)
            );
        }
        let leaves = claims.iter().filter(|claim| claim.work < self.source.leaf_work);
        let count = leaves.clone().count();
        say!("{} claims follow from the others, and {count} are leaves", claims.len() - count)?;

        let eligible: Vec<&Claim> = leaves.filter(|claim| claim.work < self.sample_work).collect();
        let sample: Vec<_> = eligible.sample(&mut random::rng(self.seed, 0), self.sample).collect();
        if !sample.is_empty() {
            let solver = large_solver(first.position.rules(), self.table);
            let leaves = sample.par_iter().progress_with(progress::bar("leaves", sample.len()));
            leaves.try_for_each_with(solver, |solver, claim| prove_again(solver, ***claim))?;
        }
        say!("{} of {} leaves were proven again", sample.len(), eligible.len())?;
        for (bound, words) in [(Bound::AtLeast, "least"), (Bound::AtMost, "most")] {
            if let Some(Claim { position, margin, .. }) = index.tightest(first.position, bound) {
                say!("the mover's margin in {position} is at {words} {margin:+}")?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// This uses Master's exact search, which is not the one that made the claim.
fn prove_again(solver: &mut Solver, claim: Claim) -> Result<()> {
    let is_lower = claim.bound == Bound::AtLeast;
    let reaches =
        solver.reaches(claim.position, claim.margin.saturating_add((!is_lower).into()), None);
    ensure!(reaches == Some(is_lower), "this leaf is false: {}", bounds_file::line(claim));
    Ok(())
}
