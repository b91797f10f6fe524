//! The commands that make the data files, which are then compiled in.

mod alternatives;
mod book;
mod drills;
mod frontier;
mod openings;
mod out_path;
mod proof;
mod puzzles;
mod starts;
mod train;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Train Master's network by self-play
    Train(train::Train),
    /// Make an opening book, or go on with one that was stopped
    Book(book::Book),
    /// Find the other moves that Master may play in a book's positions
    Alternatives(alternatives::Alternatives),
    /// Mine the puzzles from played-out games
    Puzzles(puzzles::Puzzles),
    /// Mine the exercises of the rules of thumb
    Drills(drills::Drills),
    /// List the first turns and the replies to them, each with its margin
    Openings(openings::Openings),
    /// List the mixed starts that are fair, for every rule set
    Starts(starts::Starts),
    /// Read a position from each line, and print the positions that its next turns lead to
    Frontier(frontier::Frontier),
    /// Print the top of a proof, or check one
    #[command(subcommand)]
    Proof(proof::Proof),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Train(command) => command.run(),
            Self::Book(command) => command.run(),
            Self::Alternatives(command) => command.run(),
            Self::Puzzles(command) => command.run(),
            Self::Drills(command) => command.run(),
            Self::Openings(command) => command.run(),
            Self::Starts(command) => command.run(),
            Self::Frontier(command) => command.run(),
            Self::Proof(command) => command.run(),
        }
    }
}
