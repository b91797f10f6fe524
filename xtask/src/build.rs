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

/// The command must build without the tools for the web, so this uses the user's own compiler.
pub fn command(user: &Shell) -> Result<()> {
    announce("Building the kalaha command");
    cmd!(user, "cargo build --release --package kalaha-cli").run()?;
    // Cargo's target folder can be anywhere, so the browser tests get a copy in a fixed place.
    let target = MetadataCommand::new().no_deps().exec()?.target_directory;
    let file = format!("kalaha{EXE_SUFFIX}");
    fs::create_dir_all("target/command")?;
    fs::copy(target.join("release").join(&file), format!("target/command/{file}"))?;
    Ok(())
}
