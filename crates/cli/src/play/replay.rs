//! `replay`: the position that some moves lead to.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use kalaha_rules::Side;

use crate::{lines, options::Start, written};

#[derive(Args)]
pub struct Replay {
    #[command(flatten)]
    start: Start,
}

impl Replay {
    pub fn run(self) -> Result<ExitCode> {
        lines::answer_each(|line| {
            Ok(written::game(self.start.position(Side::South), line)?.position().to_string())
        })
    }
}
