//! The files of a long run, and the proof of the 6-stone game.

use std::fs;

use kalaha_engine::Opening;
use kalaha_rules::{Position, Rules, Side, StonesPerPit};

use crate::run::{assert_refused, fresh, output};

const THREE: &str = "3,3,3,3,3,3/0/3,3,3,3,3,3/0 s";
const SIX: &str = "6,6,6,6,6,6/0/6,6,6,6,6,6/0 s";
const PROOF: &str = include_str!("../../../engine/data/proof6.tsv");

#[test]
fn only_a_bound_can_be_asked_for() {
    let answers = ["2", "3", "-72 --budget 100", "2 --budget 100"]
        .map(|it| output(&format!("solve --at-least {it}"), THREE));
    assert_eq!(answers, ["yes", "no", "yes", "?"].map(|it| format!("{THREE}\t{it}\n")));
}

#[test]
fn a_run_goes_on_from_its_bounds_and_takes_no_damaged_one() {
    // With a table this small, only the file can answer for six stones.
    let (path, solve) = (fresh("resumed.tsv"), "solve --best --table 12 --bounds resumed.tsv");
    fs::write(&path, format!("{PROOF}6,6,6,6,6,6/0/6,6")).unwrap();
    assert_eq!(output(solve, SIX), format!("{SIX}\t1\t4\n"));
    assert!(output(solve, THREE).ends_with("\t2\n"));
    let grown = fs::read_to_string(&path).unwrap();
    assert!(grown.starts_with(PROOF) && grown.contains(&format!("\n{THREE}\t>=\t2\t")));

    fs::write(&path, grown.replacen("\t>=\t4\t", "\t>=\t6\t", 1)).unwrap();
    assert_refused(solve, SIX, "line 1 is damaged");
    for (bytes, cause) in [
        (&[PROOF.as_bytes(), b"\xff\n"].concat(), format!("line {} is", PROOF.lines().count() + 1)),
        (&PROOF.replace('\n', "\r").replacen('\r', "\n", 1).into_bytes(), "line 2 is".to_owned()),
    ] {
        fs::write(&path, bytes).unwrap();
        assert_refused(solve, SIX, &cause);
        assert!(fs::read(&path).unwrap() == *bytes);
    }
    assert_refused("solve --bounds no/such/folder", THREE, "cannot use no/such/folder");
}

#[test]
fn bounds_under_other_rules_are_not_taken() {
    fresh("mixed.tsv");
    let small = "1,2,3,1,2,3/0/3,2,1,3,2,1/0 s";
    let solve = |more: &str| {
        ["standard", "finisher"]
            .map(|rules| output(&format!("solve --rules {rules} {more}"), small))
    };
    let plain = solve("");
    assert!(plain[0] != plain[1] && solve("--bounds mixed.tsv") == plain);
}

#[test]
fn a_table_on_disk_is_used_again_unless_it_is_damaged() {
    let (folder, _) = (fresh("tables"), fresh("tables.tsv"));
    let solve = "solve --table 13 --tables tables --bounds tables.tsv";
    let built = output(solve, THREE);
    assert_eq!((output(solve, THREE), output("solve", THREE)), (built.clone(), built));
    let file = folder.join("standard-13.endgame1");
    let mut bytes = fs::read(&file).unwrap();
    bytes[1000] ^= 2;
    for damaged in [&bytes[..], &bytes[..5000]] {
        fs::write(&file, damaged).unwrap();
        assert_refused(solve, THREE, "standard-13.endgame1: it is damaged");
    }
    assert_refused("solve --tables tables.tsv/x --bounds tables.tsv", THREE, "tables.tsv/x");
}

#[test]
fn a_larger_table_on_disk_saves_building_a_smaller_one() {
    let (folder, _) = (fresh("larger"), fresh("larger.tsv"));
    let solve = "solve --best --table 15 --tables larger --bounds larger.tsv";
    // 40 stones get the 15-stone table, and 36 would get one of 14.
    output(solve, "0,0,0,0,1,19/0/0,0,0,0,1,19/0 s");
    assert!(output(solve, THREE).ends_with("\t2\n"));
    let kept = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(Vec::from_iter(kept), ["standard-15.endgame1"]);
}

#[test]
fn too_little_memory_is_refused_at_once() {
    assert_refused("solve --memory 1GB --table 24", SIX, "is too little");
    assert_refused("solve --memory 16", THREE, "it takes 19 MB");
    assert!(output("solve --best --memory 19MB", THREE).ends_with("\t2\n"));
    assert_refused("solve --memory 900TB", SIX, "is free");
    assert_refused("solve --memory lots", SIX, "such as 500MB");
    assert_refused("solve --memory 100MB --threads 500", SIX, "500 threads it takes 503 MB");
    fresh("large.tsv");
    assert_refused("book --stones 6 --memory 100MB --out large.tsv", "", "--budget takes 205 MB");
}

#[test]
#[cfg(target_os = "linux")]
fn many_threads_keep_to_the_memory() {
    use std::io::{BufRead, BufReader, Write};

    /// The program itself and its networks take this much beside the tables.
    const OVERHEAD: u64 = 25_000;
    fresh("threads.tsv");
    let mut child = crate::run::spawn(
        "solve --best --memory 100MB --threads 64 --table 12 --bounds threads.tsv",
    );
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "{THREE}").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(input);
    assert!(child.wait().unwrap().success() && answer.ends_with("\t2\n"));
    let peak = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1).unwrap();
    assert!(peak.parse::<u64>().unwrap() < 100_000 + OVERHEAD, "{peak} KB");
}

#[test]
fn a_run_that_could_not_be_saved_does_not_start() {
    assert_refused("alternatives --stones 6 --out no/such/folder", "", "cannot make no/such");
}

#[test]
fn the_frontier_has_each_position_once() {
    let counts = ["frontier", "frontier --turns 2"]
        .map(|it| output(it, format!("{SIX}\n{SIX}")).lines().count());
    assert_eq!(counts, [10, 60]);
}

#[test]
fn the_proof_fits_together() {
    let top: Vec<_> = PROOF.lines().filter(|line| line.starts_with(SIX)).collect();
    assert!(top.len() == 2 && top[0].contains("\t>=\t4\t") && top[1].contains("\t<=\t4\t"));
    // With no file named, the proof is the built-in one.
    let checked = output("proof check --sample 0", "");
    assert!(checked.starts_with("1977 claims follow from the others, and 4109 are leaves\n"));
    assert!(checked.contains("is at least +4\n") && checked.ends_with("is at most +4\n"));
    assert!(PROOF.starts_with(&output("proof top", SIX)));

    // The second line is all that the first follows from.
    let second = PROOF.lines().nth(1).unwrap();
    let position = second.split('\t').next().unwrap();
    let rest = PROOF.lines().filter(|line| !line.starts_with(position));
    fs::write(fresh("gap.tsv"), Vec::from_iter(rest).join("\n")).unwrap();
    assert_refused("proof check gap.tsv --sample 0", "", "does not follow");
}

/// A leaf can be cheap with the proof's 29-stone table and slow without it, so these are picked
/// by the stones that decide them.
#[test]
fn the_smallest_leaves_of_the_proof_hold() {
    let size = |line: &&str| {
        let cells = Vec::from_iter(line.split('\t'));
        let (position, margin) = (cells[0].parse::<Position>(), cells[2].parse::<i8>());
        position.unwrap().in_pits() - margin.unwrap().unsigned_abs()
    };
    let mut lines = Vec::from_iter(PROOF.lines());
    lines.sort_by_cached_key(size);
    fs::write(fresh("leaves.tsv"), lines[..12].join("\n")).unwrap();
    let checked = output("proof check leaves.tsv --table 12", "");
    assert!(checked.contains("\n12 of 12 leaves were proven again"), "{checked}");
}

/// The file has bare boards, so the lead in the stores is added to its bounds.
#[test]
fn the_proof_has_the_margins_of_the_books_first_turns() {
    let book = Vec::from_iter(Opening::book(StonesPerPit::SIX));
    let start = Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::North);
    let first_turns = output("frontier", start.to_string());
    for position in first_turns.lines() {
        let line = book.iter().find(|it| it.position.to_string() == position).unwrap();
        let (top, margin) = (output("proof top", position), line.margin);
        let bare = top.split('\t').next().unwrap();
        for bound in [">=", "<="] {
            let claim = format!("{bare}\t{bound}\t{}\t", margin - line.position.lead(Side::South));
            assert!(top.contains(&claim), "{line}");
        }
    }
    assert_eq!(first_turns.lines().count(), 10);
}

#[test]
fn a_false_leaf_is_found() {
    let text = format!("{THREE}\t>=\t4\t1");
    let checksum = xxhash_rust::xxh3::xxh3_64(format!("standard\t{text}").as_bytes()) as u32;
    fs::write(fresh("false.tsv"), format!("{text}\t{checksum:08x}\n")).unwrap();
    assert_refused("proof check false.tsv --table 12", "", "this leaf is false");
}
