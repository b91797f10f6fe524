//! Builds the site and the native command.

use std::{env::consts::EXE_SUFFIX, fs};

use anyhow::Result;
use cargo_metadata::MetadataCommand;
use xshell::cmd;

use crate::{
    address::Address,
    shell::{Shell, announce},
};

/// The site for `serve` and the tests, which leave dist/ alone.
pub const ROOT_SITE: &str = "target/sites/root";

/// The crates that one `cargo test` builds. The app has no Rust tests. The site's crate is tested
/// alone, so that its large dependencies get the same features as in Trunk's hook and compile once.
pub const TESTED_TOGETHER: &[&str] =
    &["--workspace", "--exclude", "kalaha-web", "--exclude", "kalaha-site"];

pub fn site(web: &Shell, folder: &str, address: &Address) -> Result<()> {
    announce(&format!("Building the site into {folder}. The first build takes some minutes"));
    fs::create_dir_all(folder)?;
    let base = &address.base;
    cmd!(web, "trunk build --release --dist {folder} --public-url {base}")
        .env("KALAHA_ORIGIN", address.origin())
        // Trunk refuses the usual `NO_COLOR=1`.
        .env_remove("NO_COLOR")
        .run()?;
    Ok(())
}

pub fn root_site(web: &Shell) -> Result<()> {
    site(web, ROOT_SITE, &Address::without_origin("/"))
}

/// Trunk builds `subpath` as a host would, and its hook makes `root` and `next` from the same code.
pub fn test_sites(web: &Shell) -> Result<()> {
    let web = web.clone().with_var("KALAHA_TEST_SITES", "target/sites");
    site(&web, "target/sites/subpath", &Address::without_origin("/kalaha/"))
}

/// Builds the command for the benchmarks, with the user's own compiler.
pub fn release_command(user: &Shell) -> Result<()> {
    announce("Building the kalaha command");
    cmd!(user, "cargo build --release --package kalaha-cli").run()?;
    copy_command(user, "release")
}

/// Gives the browser tests the command that the Rust tests use. Its engine is optimised too.
pub fn test_command(web: &Shell) -> Result<()> {
    announce("Building the kalaha command");
    // `--examples` turns on the dev-dependencies' features, so Cargo reuses the Rust tests' build.
    cmd!(web, "cargo build {TESTED_TOGETHER...} --bin kalaha --examples").run()?;
    copy_command(web, "debug")
}

/// Cargo's target folder can be anywhere, so the scripts in e2e/ get a copy in a fixed place.
fn copy_command(shell: &Shell, profile_folder: &str) -> Result<()> {
    let metadata = cmd!(shell, "cargo metadata --no-deps --format-version 1").read()?;
    let folder = MetadataCommand::parse(metadata)?.target_directory.join(profile_folder);
    let file = format!("kalaha{EXE_SUFFIX}");
    fs::create_dir_all("target/command")?;
    fs::copy(folder.join(&file), format!("target/command/{file}"))?;
    Ok(())
}
