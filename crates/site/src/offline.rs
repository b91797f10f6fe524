//! The service worker, with the list of what it caches.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use crate::{
    assets::{Assets, VARIANT_SCRIPT},
    digest, minify,
    stage::Stage,
};

const SERVICE_WORKER: &str = include_str!("../js/sw.js");

/// Whether play needs the file. The system keeps its own copy of a home-screen icon.
fn is_needed_offline(path: &str) -> bool {
    !(path.starts_with("previews/")
        || path.ends_with("-512.png")
        || path.ends_with(".txt")
        || path == "404.html")
}

/// The engine build that a file is part of. A browser caches only the one that it runs.
fn engine_variant(path: &str) -> Option<&str> {
    let name = path.rsplit('/').next().filter(|name| name.starts_with("kalaha-worker"))?;
    name.strip_suffix(".js").or_else(|| name.strip_suffix("_bg.wasm"))
}

/// A page is cached under its folder's address.
fn address(path: &str) -> &str {
    path.strip_suffix("index.html").unwrap_or(path)
}

pub fn service_worker(stage: &Stage, assets: &Assets) -> Result<String> {
    let paths = stage.files("")?;
    let mut files = BTreeMap::new();
    let mut engines = BTreeMap::<_, BTreeMap<_, _>>::new();
    for path in paths.iter().filter(|path| is_needed_offline(path)) {
        let list = match engine_variant(path) {
            Some(variant) => engines.entry(variant).or_default(),
            None => &mut files,
        };
        list.insert(address(path), digest::integrity(stage.read(path)?));
    }
    let mut build = json!({ "worker": assets.worker, "files": files, "engines": engines });
    build["version"] = digest::version(build.to_string()).into();
    Ok(minify::script(&[&format!("const BUILD = {build};"), VARIANT_SCRIPT, SERVICE_WORKER]))
}
