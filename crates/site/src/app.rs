//! Compiles the app, and splits off the pages that a first visit does not need.
//!
//! Trunk cannot do this, since the split must come between the compiler and wasm-bindgen.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;
use wasm_split_cli_support::{Options, transform};

pub const FOLDER: &str = "app";
/// Named after the split point in the app's `pages/later.rs`.
pub const LATER_PAGES: &str = "split_later_pages.wasm";
const NAME: &str = "kalaha-web";

/// Similar functions are left unmerged and side by side, which compresses better.
const SMALLEST: &[&str] =
    &["-Oz", "--skip-pass=merge-similar-functions", "--reorder-functions-by-name"];

pub fn build(folder: &Path, is_release: bool) -> Result<()> {
    let whole = compile(is_release)?;
    let (wasm, first) = (fs::read(&whole)?, whole.with_extension("first.wasm"));
    let script = format!("./{NAME}.js");
    let mut options = Options::new(&wasm);
    (options.output_dir, options.main_out_path, options.main_module) = (folder, &first, &script);
    // Some hosts leave out a file with the usual name, which starts with an underscore.
    options.link_name = "./split.js";
    let split = transform(options).map_err(|error| anyhow!("{error:#}"))?;
    ensure!(split.split_modules == [folder.join(LATER_PAGES)], "it splits into other files");

    let bindings = ["--target=web", "--no-typescript", "--keep-lld-exports", "--out-name", NAME];
    run(Command::new("wasm-bindgen").args(bindings).arg("--out-dir").args([folder, &first]))?;
    if is_release && env::var_os("KALAHA_SKIP_WASM_OPT").is_none() {
        for file in [format!("{NAME}_bg.wasm").as_str(), LATER_PAGES].map(|it| folder.join(it)) {
            run(Command::new("wasm-opt").args(SMALLEST).arg(&file).arg("--output").arg(&file))?;
        }
    }
    Ok(())
}

/// Gives the compiled file.
fn compile(is_release: bool) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["rustc", "--package", NAME, "--target", "wasm32-unknown-unknown"]);
    cargo.args(["--profile", if is_release { "web" } else { "dev" }]);
    // The split finds what each function uses by the linker's relocations.
    cargo.args(["--message-format=json-render-diagnostics", "--", "-Clink-arg=--emit-relocs"]);
    let file =
        |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
    run(&mut cargo)?.lines().find_map(file).context("cargo names no compiled file")
}

/// Gives what it prints.
fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program}: is it on the PATH?"))?;
    ensure!(output.status.success(), "{program} failed");
    Ok(String::from_utf8(output.stdout)?)
}
