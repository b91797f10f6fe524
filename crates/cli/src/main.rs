//! The `kalaha` command. `docs/command.md` is its manual.

/// `println!` that flushes, and returns an error where that would panic.
macro_rules! say {
    ($($format:tt)*) => {{
        use std::io::Write as _;
        let mut out = std::io::stdout().lock();
        writeln!(out, $($format)*).and_then(|()| out.flush())
    }};
}

mod command;
mod data;
mod lines;
mod measure;
mod options;
mod play;
mod player;
mod program;
mod progress;
mod random;
mod scripted;
mod solving;
mod tree;
mod written;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use command::Command;

fn main() -> ExitCode {
    Command::parse().run().unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, is no error.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::FAILURE
    })
}
