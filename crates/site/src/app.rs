//! Compiles the app, and splits off the code that a first visit does not need.
//!
//! Trunk cannot do this, since the split must come between the compiler and wasm-bindgen.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail, ensure};
use cargo_metadata::{Artifact, Message};
use wasm_split_cli_support::{Options, transform};
use xshell::{Shell, cmd};

pub const NAME: &str = "kalaha-web";
/// This file is named after the split point in the app's `pages/later.rs`.
pub const LATER_PAGES: &str = "split_later_pages.wasm";

/// Rebuilding the control flow between two rounds saves a few more kilobytes. Similar functions
/// are left unmerged and side by side, which compresses better.
const WASM_OPT_FLAGS: &[&str] = &[
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
];

pub fn build(folder: &Path, is_release: bool) -> Result<()> {
    let shell = Shell::new()?;
    let (first_load, parts) = split(&compile(&shell, is_release)?, folder)?;
    let flags = ["--target=web", "--no-typescript", "--keep-lld-exports"];
    cmd!(shell, "wasm-bindgen {flags...} --out-name {NAME} --out-dir {folder} {first_load}")
        .run()?;
    if is_release {
        for file in parts.into_iter().chain([folder.join(format!("{NAME}_bg.wasm"))]) {
            cmd!(shell, "wasm-opt {WASM_OPT_FLAGS...} {file} --output {file}").run()?;
        }
    }
    Ok(())
}

/// Gives the path of the compiled wasm.
fn compile(shell: &Shell, is_release: bool) -> Result<PathBuf> {
    let profile = if is_release { "web" } else { "dev" };
    let messages = cmd!(shell, "cargo rustc --package {NAME} --profile {profile}")
        .args(["--target=wasm32-unknown-unknown", "--message-format=json-render-diagnostics"])
        // The split finds what each function uses from the linker's relocations.
        .args(["--", "-Clink-arg=--emit-relocs"])
        .read()?;
    for message in Message::parse_stream(messages.as_bytes()) {
        if let Message::CompilerArtifact(Artifact { executable: Some(wasm), .. }) = message? {
            return Ok(wasm.into());
        }
    }
    bail!("cargo named no compiled file")
}

/// Writes the later downloads into `folder`. It gives the path of the wasm that remains, and theirs.
fn split(whole: &Path, folder: &Path) -> Result<(PathBuf, Vec<PathBuf>)> {
    let wasm = fs::read(whole)?;
    let first_load = whole.with_extension("first.wasm");
    let script = format!("./{NAME}.js");
    let mut options = Options::new(&wasm);
    options.output_dir = folder;
    options.main_out_path = &first_load;
    options.main_module = &script;
    // The default name starts with an underscore, and some hosts leave such files out.
    options.link_name = "./split.js";
    let parts = transform(options).map_err(|error| anyhow!("{error:#}"))?.split_modules;
    ensure!(parts.contains(&folder.join(LATER_PAGES)), "expected {LATER_PAGES}, but got {parts:?}");
    Ok((first_load, parts))
}
