//! `cargo xtask fuzz`: libFuzzer on the parser of pasted text. It needs a C++ compiler.

use std::fs;

use anyhow::Result;

use crate::shell::Shell;

const CORPUS: &str = "target/fuzz/corpus";
/// Each form is there to start from.
const SEEDS: &str = "crates/play/tests/data/pasted.tsv";

/// The coverage that libFuzzer steers by, which a stable compiler can add too.
const FLAGS: &str = "--cfg fuzzing -Cdebug-assertions -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=4 -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table -Cllvm-args=-sanitizer-coverage-trace-compares";

pub fn run(own: &Shell, seconds: u32) -> Result<()> {
    fs::create_dir_all(CORPUS)?;
    let rows = fs::read_to_string(SEEDS)?;
    for (number, row) in rows.lines().enumerate() {
        fs::write(format!("{CORPUS}/seed{number}"), row.split('\t').next().unwrap_or(row))?;
    }
    // With a named target, the build scripts do not get the flags.
    let build = "run --release --package kalaha-play --example fuzz_paste --target host-tuple";
    let (time, crashes) = (format!("-max_total_time={seconds}"), "-artifact_prefix=target/fuzz/");
    let arguments =
        build.split(' ').chain(["--target-dir", "target/fuzz", "--", CORPUS, &time, crashes]);
    own.clone().with("RUSTFLAGS", FLAGS).run("cargo", &arguments.collect::<Vec<_>>())
}
