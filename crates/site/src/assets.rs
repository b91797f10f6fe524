//! Gathers the code and styles that the pages load, and names them after their contents.

use std::path::Path;

use anyhow::{Context, Result};
use kalaha_text::Lang;

use crate::{app, bindings, digest, folder::Folder, minify};

/// Defines `engineVariant()`, for both the worker and the service worker.
pub const VARIANT_SCRIPT: &str = include_str!("../js/variant.js");
const WORKER_SCRIPT: &str = include_str!("../js/worker.js");
const STYLESHEET: &str = "style.css";

/// Completes `app/` and `engine/`, and writes the stylesheet.
pub fn gather(site: &Folder, styles: &Path) -> Result<()> {
    bindings::replace_import_hashes(site)?;
    minify_scripts(site, "app/", minify::module)?;
    for lang in Lang::ALL {
        for (suffix, text) in [("", lang.sentences().as_str()), ("-guide", lang.guide_html())] {
            let module = format!("export default {}", serde_json::to_string(text)?);
            site.write(&format!("app/{}{suffix}-{}.js", app::NAME, lang.code()), module)?;
        }
    }
    site.write("engine/worker.js", [VARIANT_SCRIPT, WORKER_SCRIPT].concat())?;
    minify_scripts(site, "engine/", minify::script)?;
    site.write(STYLESHEET, stylesheet(styles)?)
}

fn minify_scripts(site: &Folder, folder: &str, minify: fn(&str) -> Result<String>) -> Result<()> {
    for path in site.files(folder)?.iter().filter(|path| path.ends_with(".js")) {
        let script = minify(&site.read_text(path)?).with_context(|| format!("in {path}"))?;
        site.write(path, script)?;
    }
    Ok(())
}

/// Joins the style sheets of `folder` in name order.
fn stylesheet(folder: &Path) -> Result<String> {
    let folder = Folder::new(folder);
    let sheets = folder.files("")?.into_iter().filter(|path| path.ends_with(".css"));
    let minified = |path: String| {
        minify::css(&folder.read_text(&path)?).with_context(|| format!("in style/{path}"))
    };
    sheets.map(minified).collect()
}

/// Paths from the site's root. Each has a hash, so a page only meets the files of its own build.
#[derive(Default)]
pub struct Assets {
    /// The start of the names of the app's script, wasm, sentences and guides.
    pub app: String,
    /// The code of the pages that are not in the first load.
    pub later_pages: String,
    pub worker: String,
    pub stylesheet: String,
}

impl Assets {
    /// Renames what [`gather`] has left in `site`.
    pub fn add_hashes(site: &Folder) -> Result<Self> {
        let stylesheet = format!("style-{}.css", digest::short(site.read(STYLESHEET)?));
        site.rename(STYLESHEET, &stylesheet)?;
        let (app_folder, engine_folder) = (add_hash(site, "app")?, add_hash(site, "engine")?);
        Ok(Self {
            app: format!("{app_folder}/{}", app::NAME),
            later_pages: format!("{app_folder}/{}", app::LATER_PAGES),
            worker: format!("{engine_folder}/worker.js"),
            stylesheet,
        })
    }
}

/// Renames a folder after its contents, and gives the new name.
fn add_hash(site: &Folder, folder: &str) -> Result<String> {
    let mut contents = Vec::new();
    for path in site.files(&format!("{folder}/"))? {
        contents.extend(site.read(&path)?);
    }
    let name = format!("{folder}-{}", digest::short(contents));
    site.rename(folder, &name)?;
    Ok(name)
}
