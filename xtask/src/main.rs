//! `cargo xtask`: each task first installs the tools that it lacks.

mod browsers;
mod checks;
mod fuzz;
mod layout;
mod serve;
mod shell;
mod site;
mod tools;

use std::{path::Path, process::ExitCode};

use anyhow::Result;
use clap::Parser;

use crate::{shell::Shell, site::Address};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the release app and serve it
    Serve {
        /// The port to listen on [default: the first free one from 8000]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Run every check, or only the named groups
    Test { groups: Vec<checks::Group> },
    /// Write the static site to dist/
    Dist(Address),
    /// Measure sizes and speed in Chromium
    Bench {
        #[arg(value_parser = ["sizes", "play", "engine", "review", "think", "lighthouse"])]
        parts: Vec<String>,
    },
    /// Fuzz the parser of pasted positions and moves
    Fuzz {
        #[arg(long, default_value_t = 300)]
        seconds: u32,
    },
    /// Redraw the icons, wood and marbles, and retake the screenshots and the social preview
    Pictures,
}

fn run(task: Task) -> Result<()> {
    let own = Shell::new()?;
    let web = || tools::for_web(&own);
    match task {
        Task::Serve { port } => {
            site::build_root(&web()?)?;
            serve::serve(Path::new(site::ROOT), port)
        }
        Task::Test { groups } => checks::run(&own, &groups),
        Task::Dist(address) => {
            site::build(&web()?, "dist", &address)?;
            println!("The site is in dist/. Serve it at {}{}", address.origin(), address.base);
            Ok(())
        }
        Task::Bench { parts } => {
            let node = browsers::node_with_chromium(&web()?)?;
            site::build_command(&own)?;
            site::build_root(&web()?)?;
            let parts = parts.iter().map(String::as_str);
            node.run("node", &["tools/bench.js"].into_iter().chain(parts).collect::<Vec<_>>())
        }
        Task::Fuzz { seconds } => fuzz::run(&own, seconds),
        Task::Pictures => {
            let node = browsers::node_with_chromium(&web()?)?;
            node.run("node", &["tools/icons.js"])?;
            node.run("node", &["tools/wood.js"])?;
            node.run("node", &["tools/marbles.js"])?;
            site::build_root(&web()?)?;
            node.run("node", &["tools/screenshots.js"])
        }
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
