//! The command line, and the help that lists the commands in groups.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::{data, measure, play};

/// Kalaha on the command line.
///
/// A position is South's pits and store, North's pits and store, and the side to move:
/// "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s". A move is a digit from 1 to 6, from the mover's left.
#[derive(Parser)]
#[command(name = "kalaha", version, help_template = help_template())]
pub enum Command {
    #[command(flatten)]
    Play(play::Command),
    #[command(flatten)]
    Measure(measure::Command),
    #[command(flatten)]
    Data(data::Command),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Play(command) => command.run(),
            Self::Measure(command) => command.run(),
            Self::Data(command) => command.run(),
        }
    }
}

/// Clap puts all commands under one heading, so the list is written here.
fn help_template() -> String {
    let groups = [
        group::<play::Command>("Everyday commands"),
        group::<measure::Command>("Measuring the engine"),
        group::<data::Command>("Making the data"),
    ];
    format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{}Options:\n{{options}}\n\n\
         `kalaha help COMMAND` lists a command's options.",
        groups.concat()
    )
}

fn group<Group: Subcommand>(heading: &str) -> String {
    let group = Group::augment_subcommands(clap::Command::new("kalaha"));
    let mut text = format!("{heading}:\n");
    for command in group.get_subcommands() {
        let about = command.get_about().unwrap_or_default();
        text += &format!("  {:14}{about}\n", command.get_name());
    }
    text + "\n"
}
