//! `solve`.

pub mod bounds_file;
mod budgeted;
mod question;
pub mod resources;
mod table_file;
pub mod unlimited;

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use kalaha_engine::{EndgameTable, Solver, SolverSize};
use kalaha_rules::Rules;

use crate::{lines, options::HouseRules, progress, written};
use budgeted::Budgeted;
use question::Question;
use resources::Resources;
use unlimited::Unlimited;

/// Searching a position takes about as long as building this many bytes of table.
const BYTES_PER_POSITION: u64 = 8;
/// Before a table is built, each pit is tried without it for this share of the time.
const FIRST_TRY_SHARE: u64 = 32;

#[derive(Args)]
pub struct Solve {
    /// The most positions to spend on each pit, on one thread. One that takes more is "?"
    #[arg(long, conflicts_with_all = ["bounds", "tables", "threads"])]
    budget: Option<u64>,
    /// Answer with a best pit and its margin alone, which is several times quicker
    #[arg(long)]
    best: bool,
    /// Answer only "yes" or "no" to whether the mover's margin is at least this, which is quickest
    #[arg(long, value_name = "MARGIN", allow_negative_numbers = true, conflicts_with = "best")]
    at_least: Option<i8>,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    house: HouseRules,
}

impl Solve {
    pub fn run(self) -> Result<ExitCode> {
        let question = match self.at_least {
            Some(margin) => Question::AtLeast(margin),
            None if self.best => Question::Best,
            None => Question::EveryPit,
        };
        let rules = self.house.rules;
        let read = |line: &str| written::unfinished(rules, line);
        if let Some(budget) = self.budget {
            let mut solver = Budgeted::new(rules, self.resources.most_stones()?, budget);
            return lines::read_each(read, |it| Ok(say!("{it}\t{}", solver.answer(it, question))?));
        }
        let mut solver = Unlimited::new(rules, self.resources)?;
        lines::read_each(read, |it| Ok(say!("{it}\t{}", solver.answer(it, question)?)?))
    }
}

/// A solver with a table of `stones` stones, built with a word about the wait.
pub fn large_solver(rules: Rules, stones: u8) -> Solver {
    let _spinner = progress::spinner(format!("building the {stones}-stone endgame table"));
    Solver::ready_for(rules, SolverSize::Stones(stones))
}

/// The positions that could be searched in the time that a table takes to build.
fn cost(stones: u8) -> u64 {
    EndgameTable::size(stones) / BYTES_PER_POSITION
}
