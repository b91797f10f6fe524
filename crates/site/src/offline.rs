//! Writes the service worker, with the list of what it caches.

use anyhow::Result;
use serde_json::{Value, json};

use crate::{
    assets::{Assets, VARIANT_SCRIPT},
    digest,
    folder::Folder,
    minify,
    pages::MARK_PREFIX,
};

const SERVICE_WORKER: &str = include_str!("../js/sw.js");

/// Whether the game needs the file. The device keeps its own copy of a home-screen icon, and files
/// such as `_headers`, `.nojekyll` and `CNAME` are only for the host.
fn is_needed_offline(path: &str) -> bool {
    let is_for_host =
        path.split('/').any(|name| name.starts_with(['_', '.'])) || !path.contains('.');
    !(is_for_host
        || path.starts_with("previews/")
        || path.ends_with("-512.png")
        || path.starts_with("icons/apple-touch")
        || path.ends_with(".txt")
        || path == "404.html")
}

fn mark_of(html: &str) -> Option<&str> {
    html[html.find(MARK_PREFIX)?..].split('"').next()
}

/// The engine build that a file is part of. A browser caches only the one that it runs.
fn engine_variant(path: &str) -> Option<&str> {
    let name = path.rsplit('/').next().filter(|name| name.starts_with("kalaha-worker"))?;
    name.strip_suffix(".js").or_else(|| name.strip_suffix("_bg.wasm"))
}

pub fn service_worker(site: &Folder, assets: &Assets) -> Result<String> {
    let mut build =
        json!({ "worker": assets.worker, "code": {}, "engines": {}, "pages": {}, "extras": {} });
    for path in site.files("")?.iter().filter(|path| is_needed_offline(path)) {
        let contents = site.read(path)?;
        let digest = Value::from(digest::integrity(&contents));
        let html = String::from_utf8_lossy(&contents);
        if let Some((folder, mark)) = path.strip_suffix("index.html").zip(mark_of(&html)) {
            build["pages"][folder] = mark.into();
        } else if let Some(variant) = engine_variant(path) {
            build["engines"][variant][path] = digest;
        } else {
            let is_code = ["app-", "engine-", "style-"].iter().any(|start| path.starts_with(start));
            build[if is_code { "code" } else { "extras" }][path] = digest;
        }
    }
    build["version"] = digest::short(build.to_string()).into();
    minify::script(&format!("const BUILD = {build};{VARIANT_SCRIPT}{SERVICE_WORKER}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Service workers that are already installed take a `sw.js` without it for another project's.
    #[test]
    fn minifying_keeps_the_name_that_identifies_the_service_worker() {
        assert!(minify::script(SERVICE_WORKER).unwrap().contains("const CACHE_PREFIX="));
    }

    #[test]
    fn a_file_that_is_for_the_host_is_not_cached() {
        let paths = ["_headers", ".nojekyll", "CNAME", ".well-known/a.json", "icons/icon.svg"];
        assert_eq!(paths.map(is_needed_offline), [false, false, false, false, true]);
    }
}
