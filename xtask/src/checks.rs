//! `cargo xtask test`, quickest first.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::{
    browsers, layout,
    shell::{Shell, announce},
    site::{self, Address},
    tools::{self, WASM},
};

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Group {
    /// Which crates and files use each other. It needs no tools, and is part of lint
    Layout,
    /// The layout, formatting, linters and types
    Lint,
    /// The Rust tests
    Rust,
    /// The release build in browsers, with its size budgets
    Browser,
}

pub fn run(own: &Shell, groups: &[Group]) -> Result<()> {
    let all = [Group::Lint, Group::Rust, Group::Browser];
    for group in if groups.is_empty() { &all } else { groups } {
        let start = Instant::now();
        match group {
            Group::Layout => layout::check()?,
            Group::Lint => {
                layout::check()?;
                lint(&tools::for_web(own)?)?;
            }
            Group::Rust => {
                announce("Running the Rust tests");
                tools::for_web(own)?.run("cargo", &["test", "--workspace", "--no-fail-fast"])?;
            }
            Group::Browser => browser(own, &tools::for_web(own)?)?,
        }
        announce(&format!("{group:?} checks passed in {} s", start.elapsed().as_secs()));
    }
    Ok(())
}

fn lint(web: &Shell) -> Result<()> {
    announce("Checking the Rust code");
    rust_components(web)?;
    web.run("cargo", &["fmt", "--all", "--check"])?;
    let clippy = |scope: &[&str]| {
        web.run("cargo", &[&["clippy", "--all-targets"], scope, &["--", "-D", "warnings"]].concat())
    };
    clippy(&["--workspace"])?;
    clippy(&["--target", WASM, "-p", "kalaha-web", "-p", "kalaha-worker"])?;
    clippy(&["--target", WASM, "-p", "kalaha-worker", "--features", "simd"])?;

    announce("Checking the JavaScript");
    let node = browsers::node(web)?;
    node.run("npm", &["run", "--silent", "lint"])?;
    node.run("npm", &["run", "--silent", "types"])?;

    announce("Checking the GitHub workflow");
    match tools::or_conda(web, "actionlint", |shell| shell.find("actionlint").is_some()) {
        Ok(shell) => shell.run("actionlint", &[".github/workflows/pages.yml"]),
        Err(error) => {
            eprintln!("Skipped, as actionlint is missing (`brew install actionlint`): {error}");
            Ok(())
        }
    }
}

/// A minimal rustup profile lacks them.
fn rust_components(web: &Shell) -> Result<()> {
    if ["fmt", "clippy"].iter().all(|tool| web.read("cargo", &[tool, "--version"]).is_ok()) {
        return Ok(());
    }
    web.run_within(tools::RUSTUP_PATIENCE, "rustup", &["component", "add", "rustfmt", "clippy"])
        .context(
            "rustfmt or clippy is missing. Get them with `rustup component add rustfmt clippy`",
        )
}

fn browser(own: &Shell, web: &Shell) -> Result<()> {
    let node = browsers::node_with_chromium(web)?;
    browsers::firefox_and_webkit(&node)?;
    site::build_command(own)?;
    site::build_root(web)?;
    site::build(web, "target/sites/subpath", &Address::under("/kalaha/"))?;
    site::build_next(web, "target/sites/next")?;
    announce("Running the browser tests");
    node.run("npm", &["test", "--silent"])
}
