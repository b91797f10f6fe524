//! Compiles `locales/` into Rust, so that a missing string or placeholder fails the build.

mod diagram;
mod guide;
mod strings;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let locales = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=../../locales");
    fs::write(out.join("strings.rs"), strings::generate(&locales)?)?;
    for language in ["da", "en"] {
        let source = locales.join(language).join("guide.md");
        let html = guide::generate(&source).with_context(|| format!("in {}", source.display()))?;
        fs::write(out.join(format!("guide-{language}.html")), html)?;
    }
    Ok(())
}
