//! `replay`, `move` and `perft`.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use kalaha_engine::Engine;
use kalaha_protocol::BUDGET;
use kalaha_rules::{Computer, Level, Position, Side, Stones, Strength, perft};

use crate::{lines, player::Player};

/// Reads the value of a `--stones` option.
pub fn parse_stones(text: &str) -> Result<Stones, &'static str> {
    Stones::try_from(text.trim().parse::<u8>().unwrap_or_default())
}

pub fn replay(line: &str) -> Result<String> {
    Ok(lines::game(line)?.position().to_string())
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
}

impl Move {
    pub fn run(self) -> Result<ExitCode> {
        let level = Computer::Level(self.level.unwrap_or_default());
        let player = Player::Computer(self.strength.map_or(level, Computer::Adaptive));
        let (player, mut engine) = (player.varying(self.vary), Engine::new());
        lines::answer_each(|line| {
            let choice =
                player.choose(&mut engine, lines::unfinished(line)?, self.seed, self.budget);
            Ok(serde_json::to_string(&choice.context("there is no move to make")?)?)
        })
    }
}

#[derive(Args)]
pub struct Perft {
    /// Stones in each pit: 4 or 6
    #[arg(long, value_parser = parse_stones)]
    stones: Stones,
    /// Sowings in a line. A finished game counts as one line
    #[arg(long)]
    depth: u32,
}

impl Perft {
    pub fn run(self) -> Result<ExitCode> {
        say!("{}", perft(&Position::start(self.stones, Side::South), self.depth))?;
        Ok(ExitCode::SUCCESS)
    }
}
