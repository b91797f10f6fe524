//! `cargo xtask test`, with the quickest checks first.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::ValueEnum;
use xshell::cmd;

use crate::{
    browsers,
    build::{self, TESTED_TOGETHER},
    install, layout,
    shell::{Shell, announce, run_within},
    tools::{self, OTHER_SYSTEMS, RUSTUP_TIMEOUT, WASM},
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

pub fn run(user: &Shell, groups: &[Group]) -> Result<()> {
    let all = [Group::Lint, Group::Rust, Group::Browser];
    for group in if groups.is_empty() { &all } else { groups } {
        let start = Instant::now();
        match group {
            Group::Layout => layout::check()?,
            Group::Lint => lint(user)?,
            Group::Rust => rust_tests(user)?,
            Group::Browser => browser_tests(user)?,
        }
        announce(&format!("{group:?} checks passed in {} s", start.elapsed().as_secs()));
    }
    Ok(())
}

fn lint(user: &Shell) -> Result<()> {
    announce("Checking the Rust code");
    layout::check()?;
    let web = tools::for_web(user)?;
    install_rustfmt_and_clippy(&web)?;
    cmd!(web, "cargo fmt --all --check").run()?;
    let clippy =
        |crates: &[&str]| cmd!(web, "cargo clippy --all-targets {crates...} -- -D warnings");
    // The app runs only as wasm, so it is not checked natively.
    clippy(&["--workspace", "--exclude", "kalaha-web"]).run()?;
    clippy(&["--target", WASM, "-p", "kalaha-web", "-p", "kalaha-worker"]).run()?;
    clippy(&["--target", WASM, "-p", "kalaha-worker", "--features", "simd"]).run()?;

    for target in OTHER_SYSTEMS {
        announce(&format!("Checking that the command compiles for {target}"));
        match tools::add_target(&web, target) {
            Ok(()) => cmd!(web, "cargo check --package kalaha-cli --target {target}").run()?,
            Err(error) => eprintln!("Skipped, as that target cannot be had: {error:#}"),
        }
    }

    announce("Checking the JavaScript");
    let node = browsers::node(&web)?;
    cmd!(node, "npm run --silent lint").run()?;
    cmd!(node, "npm run --silent types").run()?;

    announce("Checking the GitHub workflow");
    match install::if_missing(&web, "actionlint", |shell| shell.find("actionlint").is_some()) {
        Ok(shell) => cmd!(shell, "actionlint .github/workflows/pages.yml").run()?,
        Err(error) => {
            eprintln!("Skipped, as actionlint is missing (`brew install actionlint`): {error}");
        }
    }
    Ok(())
}

/// A minimal rustup profile lacks them.
fn install_rustfmt_and_clippy(web: &Shell) -> Result<()> {
    let runs = |tool| cmd!(web, "cargo {tool} --version").ignore_stderr().read().is_ok();
    if runs("fmt") && runs("clippy") {
        return Ok(());
    }
    run_within(RUSTUP_TIMEOUT, cmd!(web, "rustup component add rustfmt clippy")).context(
        "rustfmt or clippy is missing. Get them with `rustup component add rustfmt clippy`",
    )
}

fn rust_tests(user: &Shell) -> Result<()> {
    let web = tools::for_web(user)?;
    announce("Running the Rust tests");
    let others = cmd!(web, "cargo test {TESTED_TOGETHER...} --no-fail-fast").run();
    let site = cmd!(web, "cargo test --package kalaha-site").run();
    Ok(others.and(site)?)
}

fn browser_tests(user: &Shell) -> Result<()> {
    let web = tools::for_web(user)?;
    let node = browsers::with_ntfy(&browsers::node_with_chromium(&web)?)?;
    browsers::try_to_install_others(&node)?;
    build::test_command(&web)?;
    build::copy_xtask()?;
    build::test_sites(&web)?;
    announce("Running the browser tests");
    Ok(cmd!(node, "npm test --silent").run()?)
}
