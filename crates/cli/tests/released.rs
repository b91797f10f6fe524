//! Every released command keeps its options. Only add to this list.

mod common;

const RELEASED: &[(&str, &[&str])] = &[
    ("replay", &[]),
    ("move", &["--level", "--seed", "--budget"]),
    ("solve", &["--budget", "--table"]),
    ("perft", &["--stones", "--depth"]),
    ("match", &["--games", "--stones", "--opening", "--seed", "--budget"]),
    ("bench", &["--runs", "--proof"]),
    ("positions", &["--seed", "--count"]),
    ("grade", &["--level", "--budget"]),
    ("walk", &["--second", "--after", "--sample", "--seed", "--budget"]),
    ("train", &["--seed", "--rounds", "--games", "--budget", "--batches", "--table", "--out"]),
    ("book", &["--stones", "--turns", "--table", "--budget", "--out"]),
    ("puzzles", &["--seed", "--count", "--out", "--keep"]),
    ("review", &["--lang"]),
    ("reasons", &["--games", "--seed", "--budget", "--show"]),
    ("move", &["--vary", "--strength"]),
    ("match", &["--vary"]),
    ("grade", &["--vary"]),
    ("walk", &["--vary"]),
    ("repeat", &["--level", "--stones", "--by", "--lines", "--seeds", "--seed"]),
    ("ladder", &["--stones", "--games", "--up-to", "--seed"]),
    ("alternatives", &["--stones", "--table", "--budget", "--out"]),
    ("replay", &["--rules"]),
    ("move", &["--rules"]),
    ("review", &["--rules"]),
    ("perft", &["--rules"]),
    ("positions", &["--rules"]),
    ("match", &["--rules"]),
    ("grade", &["--rules"]),
    ("ladder", &["--rules"]),
    ("repeat", &["--rules"]),
    ("reasons", &["--rules"]),
    ("solve", &["--rules", "--best"]),
    ("train", &["--family"]),
    ("starts", &["--count", "--rules", "--stones"]),
    ("match", &["--mixed"]),
    ("solve", &["--at-least", "--memory", "--threads", "--tables", "--bounds"]),
    ("book", &["--solve", "--memory", "--threads", "--tables", "--bounds"]),
    ("alternatives", &["--memory", "--threads", "--tables", "--bounds"]),
    ("walk", &["--stones", "--probe"]),
    ("frontier", &["--turns", "--rules"]),
    ("proof top", &["--leaf-work", "--rules"]),
    ("proof check", &["--leaf-work", "--sample", "--sample-work", "--seed", "--table"]),
];

#[test]
fn each_released_command_has_its_options() {
    for (command, options) in RELEASED {
        let help = common::output(&format!("help {command}"), "");
        for option in *options {
            assert!(help.split_whitespace().any(|word| word == *option), "{command} {option}");
        }
    }
}
