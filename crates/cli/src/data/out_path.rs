//! Where a command writes one of the engine's data files.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

const ENGINE_DATA: &str = "crates/engine/data";

/// The path that `--out` gave, or else the file `name` in the repository that the current folder
/// is in.
pub fn out_path(out: Option<PathBuf>, name: &str) -> Result<PathBuf> {
    if let Some(out) = out {
        return Ok(out);
    }
    let here = env::current_dir().context("cannot find the current folder")?;
    let folder = here.ancestors().map(|it| it.join(ENGINE_DATA)).find(|it| it.is_dir());
    let folder = folder.with_context(|| {
        format!("cannot find {ENGINE_DATA}: run this inside the repository, or give --out")
    })?;
    Ok(folder.join(name))
}
