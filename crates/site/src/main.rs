//! Trunk's `post_build` hook. It builds the app, and turns Trunk's output into the finished site.

mod address;
mod app;
mod assets;
mod bindings;
mod digest;
mod finish;
mod folder;
mod inline_scripts;
mod licences;
mod manifest;
mod minify;
mod offline;
mod pages;
mod test_sites;

use std::{env, path::Path};

use anyhow::{Context, Result};

use crate::{address::Address, finish::Mode, folder::Folder};

fn main() -> Result<()> {
    let site = Folder::new(from_trunk("TRUNK_STAGING_DIR")?);
    let is_release = from_trunk("TRUNK_PROFILE")? == "release";
    app::build(&site.path("app"), is_release).context("cannot build the app")?;
    assets::gather(&site, &Path::new(&from_trunk("TRUNK_SOURCE_DIR")?).join("style"))?;
    if is_release {
        site.write(licences::FILE, licences::notices().context("cannot gather the licences")?)?;
    }

    if let Some(parent) = env::var_os("KALAHA_TEST_SITES") {
        test_sites::write(&site, Path::new(&parent))?;
    }

    let [origin, relay] =
        ["KALAHA_ORIGIN", "KALAHA_RELAY"].map(|name| env::var(name).unwrap_or_default());
    let address = Address { origin, base: from_trunk("TRUNK_PUBLIC_URL")?, relay };
    let live_reload = live_reload_script(&site.read_text("index.html")?).to_owned();
    let mode = if is_release && live_reload.is_empty() {
        Mode::Release
    } else {
        Mode::Development { live_reload }
    };
    finish::finish(&site, &address, &mode)
}

fn from_trunk(name: &str) -> Result<String> {
    env::var(name).with_context(|| format!("{name} is not set: run `trunk build`, which runs this"))
}

/// The element that `trunk serve` adds to the empty body of index.html. Other builds add none.
fn live_reload_script(html: &str) -> &str {
    html.find("<script").zip(html.rfind("</body>")).map_or("", |(start, end)| &html[start..end])
}
