//! `cargo xtask test`, quickest first.

use std::{path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::{
    browsers, layers,
    shell::{Shell, announce},
    site::{self, Address},
    tools::{self, WASM},
};

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Group {
    /// Formatting, linters, types, and the app's dependencies and layers
    Lint,
    /// The Rust tests
    Rust,
    /// The release build in browsers, with its size budgets
    Browser,
}

pub fn run(own: &Shell, web: &Shell, groups: &[Group]) -> Result<()> {
    for group in if groups.is_empty() { Group::value_variants() } else { groups } {
        let start = Instant::now();
        match group {
            Group::Lint => lint(web)?,
            Group::Rust => {
                announce("Running the Rust tests");
                web.run("cargo", &["test", "--workspace", "--no-fail-fast"])?;
            }
            Group::Browser => browser(own, web)?,
        }
        announce(&format!("{group:?} checks passed in {} s", start.elapsed().as_secs()));
    }
    Ok(())
}

fn lint(web: &Shell) -> Result<()> {
    announce("Checking the Rust code");
    rust_components(web)?;
    web.run("cargo", &["fmt", "--all", "--check"])?;
    app_has_no_engine(web)?;
    layers::check(Path::new("src"))?;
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

/// Search code and tables belong in the worker alone.
fn app_has_no_engine(web: &Shell) -> Result<()> {
    let app = ["tree", "--package", "kalaha-web", "--edges", "normal", "--target", WASM];
    ensure!(
        !web.read("cargo", &app)?.contains("kalaha-engine "),
        "the app depends on kalaha-engine. See how with `cargo {} --invert kalaha-engine`",
        app.join(" ")
    );
    Ok(())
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
