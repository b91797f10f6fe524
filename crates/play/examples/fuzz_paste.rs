//! `cargo xtask fuzz` builds this with libFuzzer. Without it, it checks the text on standard input.

#![cfg_attr(fuzzing, no_main)]

#[path = "../tests/link/paste_properties.rs"]
mod paste_properties;

use kalaha_rules::{Position, Rules, Side, StonesPerPit};

fn check(text: &str) {
    paste_properties::check_paste(
        text,
        Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South),
    );
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|text: &str| check(text));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    std::io::read_to_string(std::io::stdin()).map(|text| check(&text))
}
