//! The commands that measure the engine and the coach.

mod bench;
mod grade;
mod ladder;
mod matches;
mod positions;
mod reasons;
mod repeat;
mod score;
mod thumbs;
mod walk;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play two levels against each other, and print the score
    Match(matches::Match),
    /// Play scripted players against the adaptive opponent, at fixed strengths and as it adapts
    Ladder(ladder::Ladder),
    /// Find lines that beat a level, and count how often they do so again under other seeds
    Repeat(repeat::Repeat),
    /// Measure the search's speed, and print its fingerprint
    Bench(bench::Bench),
    /// Print test positions from careless games
    Positions(positions::Positions),
    /// Read the rows that `solve` printed, and count a level's wrong moves
    Grade(grade::Grade),
    /// Review seeded games, and count how many of the mistakes and tips get a reason
    Reasons(reasons::Reasons),
    /// Play the pupils against Hard with each rule of thumb left out, or fit the rules' weights
    Thumbs(thumbs::Thumbs),
    /// Check that every reply to Master leads to a win that it proves
    Walk(walk::Walk),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Match(command) => command.run(),
            Self::Ladder(command) => command.run(),
            Self::Repeat(command) => command.run(),
            Self::Bench(command) => command.run(),
            Self::Positions(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Reasons(command) => command.run(),
            Self::Thumbs(command) => command.run(),
            Self::Walk(command) => command.run(),
        }
    }
}
