//! Installs programs into the user's cache folder, where the next checkout finds them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use xshell::cmd;

use crate::shell::{Shell, announce};

pub fn cache() -> Result<PathBuf> {
    let folders =
        etcetera::choose_base_strategy().context("there is no home folder for the tools")?;
    Ok(folders.cache_dir().join("kalaha"))
}

/// A shell in which `is_installed` holds. It gets `package` from conda-forge if it has to.
pub fn if_missing(shell: &Shell, package: &str, is_installed: fn(&Shell) -> bool) -> Result<Shell> {
    if is_installed(shell) {
        return Ok(shell.clone());
    }
    let prefix = cache()?.join(format!("conda-{}", package.replace('=', "-")));
    let extended = shell.clone().with_programs_from(&prefix)?;
    if !is_installed(&extended) {
        from_conda(shell, &prefix, &[package.to_owned()])?;
    }
    Ok(extended)
}

pub fn from_conda(shell: &Shell, prefix: &Path, packages: &[String]) -> Result<()> {
    let manager = (["micromamba", "mamba", "conda"].into_iter())
        .find(|manager| shell.find(manager).is_some())
        .context("conda-forge has it too, but micromamba is not installed")?;
    let (names, folder) = (packages.join(", "), prefix.display());
    announce(&format!("Installing {names} from conda-forge into {folder}"));
    let channel = ["--override-channels", "--channel", "conda-forge"];
    let verb = if prefix.join("conda-meta").is_dir() { "install" } else { "create" };
    Ok(cmd!(shell, "{manager} {verb} --yes --prefix {prefix} {channel...} {packages...}").run()?)
}

/// Builds a crate without optimising, which takes a quarter of the time.
pub fn from_source(shell: &Shell, package: &str, version: &str, options: &[&str]) -> Result<()> {
    let root = cache()?;
    let folder = root.display();
    announce(&format!(
        "Building {package} {version} into {folder}. This takes a few minutes, once"
    ));
    cmd!(shell, "cargo install {package} --version {version} --root {root} --force {options...}")
        .args(["--debug", "--config", "profile.dev.debug=false"])
        .env_remove("CARGO_TARGET_DIR")
        .run()
        .with_context(|| {
            format!(
                "{package} did not build here. Put a ready-made {version} on the PATH: get it with \
                 `cargo binstall {package}@{version}`, or from its releases on GitHub"
            )
        })
}
