//! `frontier`: the positions some turns ahead, into which a long proof can be split.

use std::{collections::HashSet, process::ExitCode};

use anyhow::Result;
use clap::{Args, value_parser};
use kalaha_rules::{Game, Position};

use crate::{lines, options::HouseRules, tree, written};

#[derive(Args)]
pub struct Frontier {
    /// How many whole turns to play, up to 6
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=6))]
    turns: u8,
    #[command(flatten)]
    house: HouseRules,
}

impl Frontier {
    pub fn run(self) -> Result<ExitCode> {
        let mut seen = HashSet::new();
        let read = |line: &str| written::unfinished(self.house.rules, line);
        lines::read_each(read, |start| visit(start, self.turns, &mut seen))
    }
}

/// Prints each unfinished position that is so many `turns` away, once.
fn visit(position: Position, turns: u8, seen: &mut HashSet<(Position, u8)>) -> Result<()> {
    let is_new = seen.insert((position, turns));
    let Some(mover) = position.turn().filter(|_| is_new) else { return Ok(()) };
    if turns == 0 {
        return Ok(say!("{position}")?);
    }
    let games = tree::turns(&Game::new(position), mover);
    games.iter().try_for_each(|game| visit(game.position(), turns - 1, seen))
}
