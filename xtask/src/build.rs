//! Builds the site and the native command.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs,
};

use anyhow::Result;
use cargo_metadata::MetadataCommand;
use xshell::cmd;

use crate::{
    address::Address,
    relay,
    shell::{Shell, announce},
};

/// The site for the benchmarks and the pictures, which leave dist/ alone.
const ROOT_SITE: &str = "target/sites/root";
/// The site for `serve`.
pub const LIVE_SITE: &str = "target/sites/live";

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
        .env("KALAHA_RELAY", address.relay.as_deref().unwrap_or_default())
        // Trunk refuses the usual `NO_COLOR=1`.
        .env_remove("NO_COLOR")
        .run()?;
    Ok(())
}

pub fn root_site(web: &Shell) -> Result<()> {
    site(web, ROOT_SITE, &Address::without_origin("/"))
}

pub fn live_site(web: &Shell) -> Result<()> {
    let mut address = Address::without_origin("/");
    address.relay = Some(relay::PATH.to_owned());
    site(web, LIVE_SITE, &address)
}

/// Trunk builds `subpath` as a host would, and its hook makes the others from the same code.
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

/// Lets the browser tests start `serve`, which has the stand-in for the relay.
pub fn copy_xtask() -> Result<()> {
    fs::copy(env::current_exe()?, format!("target/command/xtask{EXE_SUFFIX}"))?;
    Ok(())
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
