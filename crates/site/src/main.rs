//! Trunk's `post_build` hook. It builds the app, and turns Trunk's output into the finished static
//! site: a page for each route and language, versioned files, manifests and the service worker.

mod app;
mod assets;
mod bindings;
mod digest;
mod manifest;
mod minify;
mod offline;
mod pages;
mod stage;
mod template;

use std::{env, path::Path};

use anyhow::{Context, Result};
use kalaha_text::{Lang, Page};

use crate::{assets::Assets, pages::Site, stage::Stage};

/// The colours of the browser's own bars, the same as the page's paper.
const LIGHT_PAPER: &str = "#f6f0e6";
const DARK_PAPER: &str = "#15241f";

fn from_trunk(name: &str) -> Result<String> {
    env::var(name).with_context(|| format!("{name} is not set: run `trunk build`, which runs this"))
}

fn main() -> Result<()> {
    let stage = Stage::new(from_trunk("TRUNK_STAGING_DIR")?);
    let template = String::from_utf8(stage.read("index.html")?)?;
    let live_reload = template.contains("__TRUNK_ADDRESS__");
    let is_release = from_trunk("TRUNK_PROFILE")? == "release";
    app::build(&stage.path(app::FOLDER), is_release).context("cannot build the app")?;
    let site = Site {
        origin: env::var("KALAHA_ORIGIN").unwrap_or_default(),
        base: from_trunk("TRUNK_PUBLIC_URL")?,
        assets: Assets::version(&stage, Path::new(&from_trunk("TRUNK_SOURCE_DIR")?))?,
        live_reload,
        // A service worker would keep showing the build from before an edit.
        works_offline: is_release && !live_reload,
    };

    for lang in Lang::ALL {
        for &page in Page::ALL {
            let html = site.page(&template, lang, page)?;
            stage.write(&format!("{}index.html", page.path(lang)), html)?;
        }
        stage.write(&manifest::path(lang), manifest::json(&site.base, lang))?;
    }
    stage.write("404.html", site.not_found()?)?;
    if site.works_offline {
        stage.write("sw.js", offline::service_worker(&stage, &site.assets)?)?;
    }
    Ok(())
}
