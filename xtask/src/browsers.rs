//! Finds or installs what the browser tests need. Playing needs none of it.

use std::{fs, time::Duration};

use anyhow::{Context, Result, ensure};

use crate::{
    shell::{Shell, announce},
    tools,
};

const DEBIAN_PACKAGES: &str = include_str!("../../e2e/debian-packages.txt");
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(300);

/// A shell in e2e/, with Node and the packages.
pub fn node(shell: &Shell) -> Result<Shell> {
    let fits = |shell: &Shell| shell.version("node") >= vec![20, 19] && shell.find("npm").is_some();
    let node = tools::or_conda(shell, "nodejs=22", fits)
        .context(
            "Node.js 20.19 or newer is missing. Get it from nodejs.org, or with `nvm install 22`",
        )?
        .inside("e2e");

    let (lock, installed) = (fs::read("e2e/package-lock.json")?, "e2e/node_modules/.installed");
    if !fs::read(installed).is_ok_and(|installed| installed == lock) {
        announce("Installing the browser-test packages into e2e/node_modules");
        node.run("npm", &["ci", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    Ok(node)
}

/// Those of Chromium, Firefox, WebKit and nginx that the tests would not find.
fn missing(node: &Shell) -> Result<String> {
    node.read("node", &["tools/missing-browsers.js"])
}

fn apt_command() -> String {
    let packages: Vec<&str> = DEBIAN_PACKAGES.lines().collect();
    format!("apt-get install --yes --no-install-recommends {}", packages.join(" "))
}

fn from_apt(shell: &Shell) -> Result<()> {
    let is_root = shell.read("id", &["-u"]).is_ok_and(|id| id == "0");
    ensure!(is_root && shell.find("apt-get").is_some(), "only root can use apt-get");
    announce("Installing browsers with apt-get");
    let shell = shell.clone().with("DEBIAN_FRONTEND", "noninteractive");
    shell.run("apt-get", &["update"])?;
    shell.run("sh", &["-c", &apt_command()])
}

pub fn node_with_chromium(shell: &Shell) -> Result<Shell> {
    let node = node(shell)?;
    if !missing(&node)?.contains("Chromium") || from_apt(&node).is_ok() {
        return Ok(node);
    }
    announce("Downloading Playwright's Chromium");
    let install = ["node_modules/playwright/cli.js", "install", "--no-shell", "chromium"];
    node.run_within(DOWNLOAD_PATIENCE, "node", &install).context(
        "Chromium is missing. Get it with `sudo apt-get install chromium`, or set CHROMIUM to the \
         path of a Chromium or Chrome",
    )?;
    Ok(node)
}

/// Their specs are skipped without them, except in CI.
pub fn firefox_and_webkit(node: &Shell) -> Result<()> {
    let missing = missing(node)?;
    if !missing.is_empty() && from_apt(node).is_err() {
        announce(&format!("Not installed: {missing}. On Debian, run `sudo {}`", apt_command()));
    }
    Ok(())
}
