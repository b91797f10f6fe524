//! Names the code after its contents, so that a page only ever meets the files of its own build.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use kalaha_text::Lang;

use crate::{app, bindings, digest, minify, stage::Stage};

/// Defines `engineVariant()`, for both the worker and the service worker.
pub const VARIANT_SCRIPT: &str = include_str!("../js/variant.js");
const WORKER_SCRIPT: &str = include_str!("../js/worker.js");

/// Paths from the site's root.
pub struct Assets {
    /// Lacks the endings `.js` and `_bg.wasm`, and such as `-da.js` and `-guide-da.js` for the text.
    pub app: String,
    /// The code of the pages that are not in the first load.
    pub later_pages: String,
    pub worker: String,
    pub stylesheet: String,
}

impl Assets {
    pub fn version(stage: &Stage, source: &Path) -> Result<Self> {
        stage.write("engine/worker.js", minify::script(&[VARIANT_SCRIPT, WORKER_SCRIPT]))?;
        shrink_app(stage)?;
        for lang in Lang::ALL {
            for (name, text) in [("", lang.sentences().as_str()), ("-guide", lang.guide_html())] {
                let module = format!("export default {}", serde_json::to_string(text)?);
                stage.write(&format!("app/kalaha-web{name}-{}.js", lang.code()), module)?;
            }
        }
        let css = minify::css(&styles(&source.join("style")).context("cannot read style/")?);
        let stylesheet = format!("style-{}.css", digest::version(&css));
        stage.write(&stylesheet, css)?;
        let folder = version_folder(stage, app::FOLDER)?;
        Ok(Self {
            app: format!("{folder}/kalaha-web"),
            later_pages: format!("{folder}/{}", app::LATER_PAGES),
            worker: format!("{}/worker.js", version_folder(stage, "engine")?),
            stylesheet,
        })
    }
}

fn shrink_app(stage: &Stage) -> Result<()> {
    let [script_path, wasm_path] = ["app/kalaha-web.js", "app/kalaha-web_bg.wasm"];
    let (mut script, mut wasm) = (stage.read(script_path)?, stage.read(wasm_path)?);
    bindings::number_imports([&mut script, &mut wasm]);
    stage.write(script_path, minify::script(&[&String::from_utf8(script)?]))?;
    stage.write(wasm_path, wasm)
}

fn version_folder(stage: &Stage, folder: &str) -> Result<String> {
    let mut contents = Vec::new();
    for file in stage.files(&format!("{folder}/"))? {
        contents.extend(stage.read(&file)?);
    }
    let versioned = format!("{folder}-{}", digest::version(contents));
    stage.rename(folder, &versioned)?;
    Ok(versioned)
}

/// Every style sheet of `folder`, in name order.
fn styles(folder: &Path) -> Result<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "css"));
    files.sort();
    files.iter().map(|file| Ok(fs::read_to_string(file)?)).collect()
}
