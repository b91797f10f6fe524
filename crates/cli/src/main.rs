//! The `kalaha` command. `docs/command.md` is its manual.

/// `println!` that flushes, and returns an error where that would panic.
macro_rules! say {
    ($($format:tt)*) => {{
        use std::io::Write as _;
        let mut out = std::io::stdout().lock();
        writeln!(out, $($format)*).and_then(|()| out.flush())
    }};
}

mod alternatives;
mod bench;
mod book;
mod contest;
mod frontier;
mod grade;
mod ladder;
mod lines;
mod options;
mod play;
mod player;
mod positions;
mod progress;
mod proof;
mod puzzles;
mod random;
mod reasons;
mod repeat;
mod review;
mod solve;
mod starts;
mod train;
mod tree;
mod walk;
mod written;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::Parser;

/// Kalaha on the command line.
///
/// A position is South's pits and store, North's pits and store, and the side to move:
/// "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s". A move is a digit from 1 to 6, from the mover's left.
#[derive(Parser)]
#[command(name = "kalaha", version)]
enum Command {
    /// Read a position, a tab and moves from each line, and print the position they lead to
    Replay(play::Replay),
    /// Read a position from each line, and print a level's move as JSON
    Move(play::Move),
    /// Read a position from each line, and print the exact margin after each pit
    Solve(solve::Solve),
    /// Read a position from each line, and print the positions that its next turns lead to
    Frontier(frontier::Frontier),
    /// Print the top of a proof, or check one
    #[command(subcommand)]
    Proof(proof::Proof),
    /// Read a position, a tab and moves from each line, and print the review of that game as JSON
    Review(review::ReviewGames),
    /// Count the lines of play from the start
    Perft(play::Perft),
    /// Play two levels against each other, and print the score
    Match(contest::Match),
    /// Play scripted players against Tilpasset, at fixed strengths and as it adapts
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
    /// Check that every reply to Mester leads to a win that it proves
    Walk(walk::Walk),
    /// Train Mester's network by self-play
    Train(train::Train),
    /// Make an opening book
    Book(book::Book),
    /// Find the other moves that Mester may play in a book's positions
    Alternatives(alternatives::Alternatives),
    /// Mine the puzzles from played-out games
    Puzzles(puzzles::Puzzles),
    /// List the mixed starts that are fair, for every rule set
    Starts(starts::Starts),
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Replay(command) => command.run(),
        Command::Move(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Frontier(command) => command.run(),
        Command::Proof(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Perft(command) => command.run(),
        Command::Match(command) => command.run(),
        Command::Ladder(command) => command.run(),
        Command::Repeat(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Positions(command) => command.run(),
        Command::Grade(command) => command.run(),
        Command::Reasons(command) => command.run(),
        Command::Walk(command) => command.run(),
        Command::Train(command) => command.run(),
        Command::Book(command) => command.run(),
        Command::Alternatives(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Starts(command) => command.run(),
    }
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, is no error.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::FAILURE
    })
}
