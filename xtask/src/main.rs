//! `cargo xtask`: each task first installs the tools that it lacks.

mod browsers;
mod checks;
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
    Bench,
    /// Redraw the icons, and retake the screenshots and the social preview
    Pictures,
}

fn run(task: Task) -> Result<()> {
    let own = Shell::new()?;
    let web = tools::for_web(&own)?;
    match task {
        Task::Serve { port } => {
            site::build(&web, site::ROOT, &Address::default())?;
            serve::serve(Path::new(site::ROOT), port)
        }
        Task::Test { groups } => checks::run(&own, &web, &groups),
        Task::Dist(address) => {
            site::build(&web, "dist", &address)?;
            println!("The site is in dist/. Serve it at {}{}", address.origin(), address.base);
            Ok(())
        }
        Task::Bench => {
            site::build_command(&own)?;
            in_chromium(&web, &["tools/bench.js"])
        }
        Task::Pictures => in_chromium(&web, &["tools/icons.js", "tools/screenshots.js"]),
    }
}

/// Runs scripts of e2e/ against a fresh build of the site.
fn in_chromium(web: &Shell, scripts: &[&str]) -> Result<()> {
    let node = browsers::node(web)?;
    browsers::chromium(&node)?;
    site::build(web, site::ROOT, &Address::default())?;
    scripts.iter().try_for_each(|script| node.run("node", &[script]))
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
