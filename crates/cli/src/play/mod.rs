//! The everyday commands.

mod choose;
mod perft;
mod replay;
pub mod review;
mod solve;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read a position, a tab and moves from each line, and print the position they lead to
    Replay(replay::Replay),
    /// Read a position from each line, and print a level's move as JSON
    Move(choose::Move),
    /// Read a position, a tab and moves from each line, and print that game's review as JSON
    Review(review::ReviewGames),
    /// Read a position from each line, and print the exact margin after each pit
    Solve(solve::Solve),
    /// Count the lines of play from the start
    Perft(perft::Perft),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Replay(command) => command.run(),
            Self::Move(command) => command.run(),
            Self::Review(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Perft(command) => command.run(),
        }
    }
}
