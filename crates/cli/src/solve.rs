//! `solve`.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use kalaha_engine::{Solver, SolverSize};
use kalaha_rules::Pit;

use crate::lines;

#[derive(Args)]
pub struct Solve {
    /// The most positions to spend on each pit. One that takes more is "?"
    #[arg(long)]
    budget: Option<u64>,
}

impl Solve {
    pub fn run(self) -> Result<ExitCode> {
        let mut solver = Solver::new(SolverSize::Small);
        lines::answer_each(|line| {
            let position = lines::unfinished(line)?;
            let mut cells = Pit::ALL.map(|_| "-".to_owned());
            for (pit, margin) in solver.solve(position, self.budget).margins {
                cells[pit.index()] = margin.map_or("?".to_owned(), |margin| margin.to_string());
            }
            Ok(format!("{position}\t{}", cells.join("\t")))
        })
    }
}
