//! Compiles `locales/` into Rust, so that a missing string or placeholder fails the build.

mod strings;

use std::{env, fs, path::PathBuf};

use anyhow::Result;

fn main() -> Result<()> {
    let locales = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=../../locales");
    fs::write(out.join("strings.rs"), strings::generate(&locales)?)?;
    Ok(())
}
