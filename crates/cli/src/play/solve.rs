//! `solve`: the exact margins of a position.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use crate::{
    lines,
    options::HouseRules,
    solving::{Budgeted, Question, Resources, Unlimited},
    written,
};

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
            let mut solver = Budgeted::new(rules, &self.resources, budget)?;
            return lines::read_each(read, |it| Ok(say!("{it}\t{}", solver.answer(it, question))?));
        }
        let mut solver = Unlimited::new(rules, self.resources)?;
        lines::read_each(read, |it| Ok(say!("{it}\t{}", solver.answer(it, question)?)?))
    }
}
