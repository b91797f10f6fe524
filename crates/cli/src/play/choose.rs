//! `move`: the computer's move in a position.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use kalaha_engine::{Engine, MoveOptions};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Computer, Level, Strength};

use crate::{lines, options::HouseRules, written};

#[derive(Args)]
#[command(group = ArgGroup::new("player").required(true))]
pub struct Move {
    /// let, mellem, svaer or mester
    #[arg(long, group = "player")]
    level: Option<Level>,
    /// The adaptive opponent's strength, from 0 to 100, in place of a level
    #[arg(long, group = "player", allow_negative_numbers = true)]
    strength: Option<Strength>,
    /// Vary the play by the seed, as in an ordinary game on the page
    #[arg(long)]
    vary: bool,
    /// The game's seed. Master ignores it unless it varies
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most positions to spend on a move
    #[arg(long, default_value_t = BUDGET)]
    budget: u64,
    #[command(flatten)]
    house: HouseRules,
}

impl Move {
    pub fn run(self) -> Result<ExitCode> {
        let level = Computer::Level(self.level.unwrap_or_default());
        let computer = self.strength.map_or(level, Computer::Adaptive);
        let options =
            MoveOptions { computer, seed: self.seed, varies: self.vary, budget: self.budget };
        let mut engine = Engine::new();
        lines::answer_each(|line| {
            let position = written::unfinished(self.house.rules, line)?;
            let choice = engine.choose(position, options).context("there is no move to make")?;
            Ok(serde_json::to_string(&choice)?)
        })
    }
}
