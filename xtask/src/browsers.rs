//! Finds or installs what the browser tests need. Playing needs none of it.

use std::{fs, time::Duration};

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::{
    install,
    shell::{Shell, announce, run_within},
};

const DEBIAN_PACKAGES: &str = include_str!("../../e2e/debian-packages.txt");
const APT_INSTALL: [&str; 3] = ["install", "--yes", "--no-install-recommends"];
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(300);

/// A shell in e2e/, with Node.js and the npm packages.
pub fn node(shell: &Shell) -> Result<Shell> {
    let is_installed =
        |shell: &Shell| shell.version("node") >= vec![20, 19] && shell.find("npm").is_some();
    let node = install::if_missing(shell, "nodejs=22", is_installed)
        .context(
            "Node.js 20.19 or newer is missing. Get it from nodejs.org, or with `nvm install 22`",
        )?
        .in_folder("e2e");

    let (lock, marker) = (fs::read("e2e/package-lock.json")?, "e2e/node_modules/.installed");
    if !fs::read(marker).is_ok_and(|installed| installed == lock) {
        announce("Installing the browser-test packages into e2e/node_modules");
        cmd!(node, "npm ci --no-audit --no-fund").run()?;
        fs::write(marker, lock)?;
    }
    Ok(node)
}

pub fn node_with_chromium(shell: &Shell) -> Result<Shell> {
    let node = node(shell)?;
    if !missing_browsers(&node)?.contains("Chromium") {
        return Ok(node);
    }
    if install_with_apt(&node).is_err() {
        announce("Downloading Playwright's Chromium");
        let download =
            cmd!(node, "node node_modules/playwright/cli.js install --no-shell chromium");
        run_within(DOWNLOAD_TIMEOUT, download).context(
            "Chromium is missing. Get it with `sudo apt-get install chromium`, or set CHROMIUM to \
             the path of a Chromium or Chrome",
        )?;
    }
    Ok(node)
}

/// A failure is no error here, since the specs that need them are then skipped, except in CI.
pub fn try_to_install_others(node: &Shell) -> Result<()> {
    let missing = missing_browsers(node)?;
    if missing.is_empty() {
        return Ok(());
    }
    if install_with_apt(node).is_err() {
        let command = cmd!(node, "sudo apt-get {APT_INSTALL...}").args(DEBIAN_PACKAGES.lines());
        announce(&format!("Not installed: {missing}. On Debian, run `{command}`"));
    }
    Ok(())
}

/// A shell with the real relay.
pub fn with_ntfy(shell: &Shell) -> Result<Shell> {
    install::if_missing(shell, "ntfy", |shell| shell.find("ntfy").is_some())
        .context("ntfy is missing. Get it from docs.ntfy.sh, or with `micromamba install -c conda-forge ntfy`")
}

/// The names of those of Chromium, Firefox, WebKit and nginx that the tests would not find.
fn missing_browsers(node: &Shell) -> Result<String> {
    Ok(cmd!(node, "node tools/missing-browsers.js").read()?)
}

fn install_with_apt(shell: &Shell) -> Result<()> {
    let is_root = cmd!(shell, "id -u").read().is_ok_and(|id| id == "0");
    ensure!(is_root && shell.find("apt-get").is_some(), "only root can use apt-get");
    announce("Installing browsers with apt-get");
    let shell = shell.clone().with_var("DEBIAN_FRONTEND", "noninteractive");
    cmd!(shell, "apt-get update").run()?;
    Ok(cmd!(shell, "apt-get {APT_INSTALL...}").args(DEBIAN_PACKAGES.lines()).run()?)
}
