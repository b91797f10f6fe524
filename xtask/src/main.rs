//! `cargo xtask`: each task first installs the tools that it lacks.

mod address;
mod browsers;
mod build;
mod checks;
mod fuzz;
mod install;
mod layout;
mod serve;
mod shell;
mod tools;

use std::{path::Path, process::ExitCode};

use anyhow::Result;
use clap::Parser;
use xshell::cmd;

use crate::{address::Address, shell::Shell};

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
    let user = Shell::new()?;
    match task {
        Task::Serve { port } => {
            build::root_site(&tools::for_web(&user)?)?;
            serve::serve(Path::new(build::ROOT_SITE), port)
        }
        Task::Test { groups } => checks::run(&user, &groups),
        Task::Dist(address) => {
            build::site(&tools::for_web(&user)?, "dist", &address)?;
            println!("The site is in dist/. Serve it at {}{}", address.origin(), address.base);
            Ok(())
        }
        Task::Bench { parts } => bench(&user, &parts),
        Task::Fuzz { seconds } => fuzz::run(&user, seconds),
        Task::Pictures => pictures(&user),
    }
}

fn bench(user: &Shell, parts: &[String]) -> Result<()> {
    let web = tools::for_web(user)?;
    let node = browsers::node_with_chromium(&web)?;
    build::release_command(user)?;
    build::root_site(&web)?;
    Ok(cmd!(node, "node tools/bench.js {parts...}").run()?)
}

fn pictures(user: &Shell) -> Result<()> {
    let web = tools::for_web(user)?;
    let node = browsers::node_with_chromium(&web)?;
    for picture in ["icons", "wood", "marbles"] {
        cmd!(node, "node tools/{picture}.js").run()?;
    }
    // The screenshots show the new pictures, so the site is built in between.
    build::root_site(&web)?;
    Ok(cmd!(node, "node tools/screenshots.js").run()?)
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
