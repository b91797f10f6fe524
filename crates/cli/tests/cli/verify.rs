//! `proof verify` on the whole 3-stone game.

use std::fs;

use crate::run::{assert_refused, fresh, output};

const START: &str = "3,3,3,3,3,3/0/3,3,3,3,3,3/0 s";
const SMALL: &str = "--table 12 --memory 50MB";

/// Writes the prover's bounds on the start and its first turns to `name`.
fn prove(name: &str) -> String {
    let (bounds, positions) = (format!("bounds-{name}"), output("frontier", START));
    let positions = format!("{START}\n{positions}");
    fresh(&bounds);
    output(&format!("solve --best --bounds {bounds}"), &*positions);
    let proof = output(&format!("proof top {bounds}"), positions);
    fs::write(fresh(name), &proof).unwrap();
    proof
}

#[test]
fn the_3_stone_game_is_verified_whole_and_in_parts() {
    prove("three.tsv");
    let whole = output(&format!("proof verify three.tsv {SMALL}"), "");
    assert!(whole.starts_with(&format!("in {START} the margin is at least +2: verified")));
    assert!(whole.contains("s the margin is at most +2: verified"), "{whole}");
    assert!(whole.contains("\nafter 5 the margin is at least +2: verified"), "{whole}");
    let (verdicts, leaves) = whole.split_once("distinct leaves: ").unwrap();
    assert!(
        verdicts.lines().count() == 22 && verdicts.lines().all(|it| it.ends_with(": verified"))
    );
    let leaves =
        leaves.strip_suffix(" searched now, 0 taken from the log, 0 not verified\n").unwrap();

    let logs = [1, 2].map(|part| {
        let log = fresh(&format!("{part}.log"));
        let options = format!("{SMALL} --part {part}/2 --log {part}.log");
        let told = output(&format!("proof verify three.tsv {options}"), "");
        assert!(part == 2 || told.contains("are in other parts"), "{told}");
        fs::read_to_string(log).unwrap()
    });
    fs::write(fresh("joined.log"), logs.concat()).unwrap();
    let joined = format!("proof verify three.tsv {SMALL} --part 1/2 --log joined.log");
    let sources = format!("0 searched now, {leaves} taken from the log, 0 not verified");
    assert_eq!(output(&joined, ""), format!("{verdicts}distinct leaves: {sources}\n"));
    assert_refused("proof verify three.tsv --log three.tsv", "", "it is not a log of leaves");
}

#[test]
fn a_proof_with_a_bound_left_out_is_refused() {
    let proof = prove("half.tsv");
    let half = proof.split_inclusive('\n').filter(|it| !it.starts_with(&format!("{START}\t<=")));
    fs::write(fresh("half.tsv"), String::from_iter(half)).unwrap();
    let command = format!("proof verify half.tsv {SMALL} --start-only");
    assert_refused(&command, "", &format!("what the margin in {START} is at most"));
}

#[test]
fn a_changed_bound_is_caught() {
    let proof = prove("changed.tsv");
    for claim in [">=\t4", "<=\t0"] {
        let text = format!("{START}\t{claim}\t16");
        let checksum = xxhash_rust::xxh3::xxh3_64(format!("standard\t{text}").as_bytes()) as u32;
        fs::write(fresh("changed.tsv"), format!("{text}\t{checksum:08x}\n{proof}")).unwrap();
        assert_refused(&format!("proof verify changed.tsv {SMALL}"), "", "this leaf is false");
    }
}
