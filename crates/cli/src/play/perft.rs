//! `perft`: counts the lines of play, so that the rules can be compared with another program's.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use kalaha_rules::{Position, Side, StonesPerPit, perft};

use crate::options::HouseRules;

#[derive(Args)]
pub struct Perft {
    /// Stones in each pit: 3, 4, 5 or 6
    #[arg(long)]
    stones: StonesPerPit,
    /// Sowings in a line. A finished game counts as one line
    #[arg(long)]
    depth: u32,
    #[command(flatten)]
    house: HouseRules,
}

impl Perft {
    pub fn run(self) -> Result<ExitCode> {
        let start = Position::start(self.house.rules, self.stones, Side::South);
        say!("{}", perft(&start, self.depth))?;
        Ok(ExitCode::SUCCESS)
    }
}
