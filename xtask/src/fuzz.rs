//! `cargo xtask fuzz`: libFuzzer on the parser of pasted text. It needs a C++ compiler.

use std::fs;

use anyhow::Result;
use xshell::cmd;

use crate::shell::Shell;

const CORPUS: &str = "target/fuzz/corpus";
/// Their first columns have an example of each form of text, for the fuzzer to start from.
const SEEDS: [&str; 2] =
    ["crates/play/tests/data/pasted.tsv", "crates/play/tests/releases/9b9331e/links.tsv"];

/// These flags add the coverage that libFuzzer steers by, and work with a stable compiler.
const FLAGS: &str = "--cfg fuzzing -Cdebug-assertions -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=4 -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table -Cllvm-args=-sanitizer-coverage-trace-compares";

pub fn run(user: &Shell, seconds: u32) -> Result<()> {
    fs::create_dir_all(CORPUS)?;
    let rows = SEEDS.iter().map(fs::read_to_string).collect::<Result<String, _>>()?;
    for (number, row) in rows.lines().enumerate() {
        fs::write(format!("{CORPUS}/seed{number}"), row.split('\t').next().unwrap_or(row))?;
    }
    cmd!(user, "cargo run --release --package kalaha-play --example fuzz_paste")
        // Naming the target keeps the flags away from build scripts.
        .args(["--target", "host-tuple", "--target-dir", "target/fuzz"])
        .args([
            "--",
            CORPUS,
            &format!("-max_total_time={seconds}"),
            "-artifact_prefix=target/fuzz/",
        ])
        .env("RUSTFLAGS", FLAGS)
        .run()?;
    Ok(())
}
