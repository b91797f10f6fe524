//! Every documented command and flag must still be accepted. Only add to the list.

use crate::run::{output, run};

/// Each row has all of a command's flags, except those that exclude each other. A second row
/// holds those.
const COMMANDS: &[&str] = &[
    "replay --stones 4 --rules relay",
    "move --level mester --vary --seed 1 --budget 9 --rules relay",
    "move --strength 40",
    "review --lang en --stones 4 --rules relay",
    "solve --best --table 12 --memory 1GB --threads 1 --tables t --bounds b --rules relay",
    "solve --at-least -2 --budget 9",
    "perft --stones 4 --depth 1 --rules relay",
    "match tilpasset40 child --games 2 --stones 4 --opening 1 --seed 1 --vary --budget 9 --rules relay",
    "match baseline careful --mixed",
    "ladder --stones 4 --games 2 --up-to 10 --seed 1 --rules relay",
    "repeat --level svaer --stones 4 --by let --lines 1 --seeds 1 --seed 1 --rules relay",
    "bench --runs 1 --proof",
    "positions --seed 1 --count 1 --rules relay",
    "grade --level mellem --vary --budget 9 --rules relay",
    "reasons --games 1 --seed 1 --budget 9 --show --rules relay",
    "walk --stones 3 --probe 1 --second --after 3 --sample 1 --seed 1 --vary --budget 9",
    "train --family relay --seed 1 --rounds 1 --games 1 --budget 9 --batches 1 --table 12 --out o",
    "book --stones 6 --turns 1 --solve 1 --budget 9 --out o \
     --table 12 --memory 1GB --threads 1 --tables t --bounds b",
    "alternatives --stones 6 --budget 9 --out o \
     --table 12 --memory 1GB --threads 1 --tables t --bounds b",
    "puzzles --seed 1 --count 1 --keep k --out o",
    "starts --count 1 --rules relay --stones 4",
    "frontier --turns 2 --rules relay",
    "proof top file --leaf-work 9 --rules relay",
    "proof check file --leaf-work 9 --sample 1 --sample-work 9 --seed 1 --table 12",
];

/// The arguments are read from the left, so a last `--help` is reached only if all the others are
/// accepted. It then stops the command before it does any work.
#[test]
fn each_documented_flag_is_accepted() {
    for command in COMMANDS {
        assert!(output(&format!("{command} --help"), "").contains("Usage: kalaha"), "{command}");
    }
    for wrong in ["move --depth 3", "move --level 3", "move --vary yes"] {
        assert!(!run(&format!("{wrong} --help"), "").is_success, "{wrong}");
    }
}

#[test]
fn the_help_lists_every_command_and_the_everyday_ones_first() {
    let help = output("--help", "");
    let place = |text: &str| help.find(text).unwrap_or_else(|| panic!("no {text} in {help}"));
    let order = [
        "Everyday commands:",
        "  solve ",
        "Measuring the engine:",
        "  match ",
        "Making the data:",
        "  book ",
    ];
    assert!(order.map(place).is_sorted(), "{help}");
    for command in COMMANDS {
        place(&format!("\n  {} ", command.split(' ').next().unwrap()));
    }
}
