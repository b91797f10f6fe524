//! `replay`, `move`, `solve` and `perft`, and how they read their input.

use std::io::{BufRead, BufReader, Write};

use kalaha_engine::Engine;
use kalaha_protocol::{Choice, Reply, Request};
use kalaha_rules::Level;

use crate::run::{output, run, spawn};

const START: &str = "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s";
const AFTER_3: &str = "4,4,0,5,5,5/1/4,4,4,4,4,4/0 s\n";
const SMALL: &str = "2,3,0,1,12,0/13/0,4,2,0,1,0/10 s";

#[test]
fn replay_follows_the_table_of_rules() {
    let (mut input, mut expected) = (String::new(), String::new());
    for row in include_str!("../../../rules/tests/data/rules.tsv").lines() {
        let cells: Vec<&str> = row.split('\t').collect();
        input += &format!("{}\t{}\n", cells[0], cells[1]);
        expected += &format!("{}\n", cells[2]);
    }
    assert_eq!(output("replay", input), expected);
}

#[test]
fn untidy_input_means_the_same() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{START}\t3\r\n").encode_utf16().flat_map(to_bytes).collect()
    };
    let inputs: [Vec<u8>; 9] = [
        format!("\"{START}\"\t\"3\"\n").into(),
        format!("{START}\t3").into(),
        format!("\u{feff}{START}\t3\r\n\r\n").into(),
        format!("\n \t\n  {START} \t 3 \t\n").into(),
        format!("{START} 3\n").into(),
        format!("\r{START}\t3\r\r").into(),
        "4, 4, 4, 4, 4, 4 / 0 / 4,4,4,4,4,4 / 0  S\t3\n".into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for input in inputs {
        assert_eq!(output("replay", input), AFTER_3);
    }
    assert_eq!(output("replay", format!("{START}\t\n{START}\n")), format!("{START}\n{START}\n"));
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let cases: [(Vec<u8>, &str); 8] = [
        ("hello".into(), "\"hello\" is no move"),
        ("4,4,4/0/4,4,4,4,4,4/0 s\t3".into(), "South has 3 pits"),
        ("4,4,4,4,4,4/40/4,4,4,4,4,4/0 s\t3".into(), "88 stones"),
        (format!("{START}\t37").into(), "move 2 (\"7\")"),
        (format!("{START}\t33").into(), "pit 3 is empty"),
        (b"4,4,\xe6\xf8\xe5".into(), "UTF-8"),
        (b"4\0,\x004\0".into(), "UTF-8"),
        ("4,".repeat(100_000).into(), "longer than"),
    ];
    for (line, cause) in cases {
        let good = format!("\r\n{START}\t3\r\n").into_bytes();
        let outcome = run("replay", [good.as_slice(), &line, &good].concat());
        assert!(!outcome.is_success);
        assert_eq!(outcome.out, AFTER_3.repeat(2));
        assert_eq!(outcome.errors.lines().count(), 1);
        assert!(outcome.errors.starts_with("line 3: "), "{}", outcome.errors);
        assert!(outcome.errors.contains(cause), "{}", outcome.errors);
    }
}

#[test]
fn each_line_is_answered_before_the_next_and_a_closed_pipe_ends_it_quietly() {
    let mut child = spawn("replay");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(input, "{START}\t3").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), AFTER_3.trim_end());
    }
    drop(answers);
    while writeln!(input, "{START}\t3").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
fn move_answers_as_the_worker_does() {
    let mut engine = Engine::new();
    for level in Level::ALL {
        let json =
            output(&format!("move --level {} --seed 77", level.slug().to_uppercase()), SMALL);
        let choice: Choice = serde_json::from_str(&json).unwrap();
        let (position, computer) = (SMALL.parse().unwrap(), level.into());
        let request = Request::Move { position, computer, seed: 77, varies: false };
        assert_eq!(Reply::Move(choice), engine.respond(request).unwrap().reply);
    }
    let hurried: Choice =
        serde_json::from_str(&output("move --level mester --budget 50", SMALL)).unwrap();
    assert!(hurried.positions <= 50 && !hurried.exact);
}

#[test]
fn solve_prints_a_row_and_marks_what_it_cannot_prove() {
    assert_eq!(output("solve", SMALL), format!("{SMALL}\t4\t0\t-\t2\t-6\t-\n"));
    assert_eq!(output("solve --budget 1000", START), format!("{START}{}\n", "\t?".repeat(6)));
}

#[test]
fn a_finished_game_is_refused() {
    for command in ["move --level let", "move --level mester", "solve"] {
        let outcome = run(command, "0,0,0,0,0,0/20/1,2,0,0,0,0/25 n");
        assert!(!outcome.is_success && outcome.out.is_empty());
        assert!(outcome.errors.starts_with("line 1: the game is over"), "{}", outcome.errors);
    }
}

#[test]
fn perft_counts_lines() {
    assert_eq!(output("perft --stones 4 --depth 7", ""), "114430\n");
    assert_eq!(output("perft --stones 6 --depth 0", ""), "1\n");
}

#[test]
fn a_bad_option_is_named() {
    for (arguments, cause) in [
        ("move --level grandmaster", "not a level"),
        ("move --level let --budget many", "--budget"),
        ("perft --stones 7 --depth 1", "3, 4, 5 or 6"),
        ("book --stones 7", "3, 4, 5 or 6"),
        ("replay --rules avalanche", "not a rule: use standard, or any of relay, empty-capture"),
        ("solve --rules no-capture,empty-capture", "contradicts no-capture: use standard"),
        ("train --family swedish", "use standard, capture"),
        ("solve --table 40", "--table"),
        ("match let nobody", "use let, mellem"),
    ] {
        let outcome = run(arguments, "");
        assert!(!outcome.is_success && outcome.errors.contains(cause), "{}", outcome.errors);
    }
}

#[test]
fn the_forms_that_the_page_takes_are_read_too() {
    let after = output("replay", "6,6,6,6,6,6/0/6,6,6,6,6,6/0 s\t1342");
    assert_eq!(
        output("replay", "1-3 11 2\nA C d B\n[6,6,6,6,6,6,0,6,6,6,6,6,6,0] 1342"),
        after.repeat(3)
    );
    let styles = "Syd: 1, 3 / Nord: 4 / Syd: 2\nS1 S3 N4 S2\n1/3/4/2\n1 3 (5 (6)) 4 -2 2 41-31";
    assert_eq!(output("replay", styles), after.repeat(4));
    assert_eq!(output("replay --stones 4", "3"), AFTER_3);
    assert_eq!(output("solve", "2 3 0 1 12 0 13 0 4 2 0 1 0 10"), output("solve", SMALL));
    for (command, line, cause) in [
        ("replay", "1 3 11 2", "it can be read in several ways"),
        ("replay", "1 3 x", "move 3 (\"x\") cannot be played: it is no pit"),
        ("replay", "1, 3, 2, 4 osv", "move 5 (\"osv\")"),
        ("solve", "4 4 4 x 4 4 0 4 4 4 4 4 4 0", "\"x\" is not a number of stones"),
        ("replay", "3 1 3 4 2 6", "can be played with --stones 4"),
        ("review", "3-6 2 1 5", "can be played with --stones 4"),
        ("solve", "3-6 2 1 5", &format!("can be played after the position {START}")),
        ("replay --stones 4", "214645246", "under --rules relay"),
        (
            "solve",
            "?position=1,0,0,0,0,1/0/1,0,0,0,0,1/0+s&rules=finisher",
            "give --rules finisher",
        ),
    ] {
        let outcome = run(command, line);
        assert!(!outcome.is_success && outcome.errors.contains(cause), "{}", outcome.errors);
    }
}
