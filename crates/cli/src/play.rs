//! `replay`, `move` and `perft`.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use kalaha_engine::Engine;
use kalaha_protocol::BUDGET;
use kalaha_rules::{Computer, Level, Position, Side, StonesPerPit, Strength, perft};

use crate::{
    lines,
    options::{HouseRules, Start},
    player::Player,
    written,
};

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

#[derive(Args)]
#[command(group = ArgGroup::new("player").required(true))]
pub struct Move {
    /// let, mellem, svaer or mester
    #[arg(long, group = "player")]
    level: Option<Level>,
    /// Tilpasset's strength, from 0 to 100, in place of a level
    #[arg(long, group = "player", allow_negative_numbers = true)]
    strength: Option<Strength>,
    /// Vary the play by the seed, as in an ordinary game on the page
    #[arg(long)]
    vary: bool,
    /// The game's seed. Mester ignores it unless it varies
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
        let player = Player::Computer(self.strength.map_or(level, Computer::Adaptive));
        let (player, mut engine) = (player.varying(self.vary), Engine::new());
        lines::answer_each(|line| {
            let position = written::unfinished(self.house.rules, line)?;
            let choice = player.choose(&mut engine, position, self.seed, self.budget);
            Ok(serde_json::to_string(&choice.context("there is no move to make")?)?)
        })
    }
}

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
