//! `cargo xtask fuzz` builds this with libFuzzer. Without it, it checks the text on standard input.

#![cfg_attr(fuzzing, no_main)]

#[path = "../tests/common/mod.rs"]
mod common;

use kalaha_rules::{Position, Side, Stones};

fn check(text: &str) {
    common::check_paste(text, Position::start(Stones::Four, Side::South));
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|text: &str| check(text));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    std::io::read_to_string(std::io::stdin()).map(|text| check(&text))
}
