//! `cargo xtask`: each task first installs the tools that it lacks.

mod address;
mod browsers;
mod build;
mod checks;
mod fuzz;
mod install;
mod layout;
mod relay;
mod serve;
mod shell;
mod tools;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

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
        /// Also serve the home network, so that a phone can join
        #[arg(long)]
        lan: bool,
        /// Serve this built site, and build nothing
        #[arg(long, value_name = "FOLDER")]
        site: Option<PathBuf>,
    },
    /// Run every check, or only the named groups
    Test { groups: Vec<checks::Group> },
    /// Write the static site to dist/
    Dist(Address),
    /// Measure sizes and speed
    Bench {
        #[arg(value_parser = ["sizes", "play", "engine", "review", "think", "lighthouse", "live"])]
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
    if let Task::Serve { port, lan, site: Some(site) } = &task {
        return serve::serve(site, *port, *lan);
    }
    let user = Shell::new()?;
    match task {
        Task::Serve { port, lan, .. } => {
            build::live_site(&tools::for_web(&user)?)?;
            serve::serve(Path::new(build::LIVE_SITE), port, lan)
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
    let mut node = browsers::node_with_chromium(&web)?;
    build::release_command(user)?;
    build::root_site(&web)?;
    if parts.is_empty() || parts.iter().any(|part| part == "live") {
        build::live_site(&web)?;
        node = browsers::with_ntfy(&node)?;
        let shell = browsers::with_ntfy(user)?;
        cmd!(shell, "cargo run --release --package kalaha-live --example load").run()?;
    }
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
