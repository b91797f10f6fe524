//! The commands that measure the engine and make its data, each on a small job.

use std::fs;

use crate::run::{fresh, output, run, spawn_in};

/// The number that follows `label`.
fn figure(text: &str, label: &str) -> f64 {
    let rest = text.rsplit_once(label).unwrap().1.trim_start();
    rest.split([' ', '%']).next().unwrap().parse().unwrap()
}

/// A change here means that the search plays differently. Before taking the new fingerprint,
/// measure the engine's figures in `docs/dev/results.md` again, above all the walks.
#[test]
fn the_search_has_its_fingerprint() {
    let report = output("bench --runs 1", "");
    assert!(report.contains("mester   13006433 positions, fingerprint ccafb1bc,"), "{report}");
    assert!(report.contains("baseline 20000000 positions, fingerprint be40d081,"), "{report}");
}

#[test]
fn each_level_beats_the_one_below() {
    for stones in [4, 6] {
        for pair in ["mellem let", "svaer mellem", "mester svaer --games 20 --budget 5000"] {
            let report = output(&format!("match {pair} --stones {stones}"), "");
            assert!(figure(&report, "score") >= 70.0, "{report}");
        }
    }
}

#[test]
fn a_child_beats_the_weakest_adaptive_opponent_and_all_get_an_even_game() {
    let report = output("ladder --stones 4 --up-to 0 --games 200", "");
    assert!(figure(&report, "\n         0") >= 60.0, "{report}");
    let adapted = report.rsplit_once("adapting").unwrap().1.lines().next().unwrap();
    let scores = adapted.split_whitespace().map(|score| figure(&format!(":{score}"), ":"));
    let scores = Vec::from_iter(scores);
    assert!(scores.len() == 5 && scores.iter().all(|it| (40.0..=60.0).contains(it)), "{report}");
}

#[test]
fn the_rules_of_thumb_take_a_player_from_medium_to_an_even_game_with_hard() {
    let score = |player| {
        figure(&output(&format!("match {player} svaer --vary --stones 6 --seed 11"), ""), "score")
    };
    assert!(score("mellem") < 15.0 && score("pupil1") >= 30.0 && score("pupil2") >= 50.0);
}

#[test]
fn the_drills_are_those_that_their_command_makes() {
    assert_eq!(output("drills", ""), include_str!("../../../teach/data/drills.tsv"));
}

#[test]
fn a_line_that_beat_hard_seldom_does_so_again() {
    let report = output("repeat --level svaer --by careful --lines 5", "");
    assert!(report.contains("5 lines") && figure(&report, "at most") <= 7.0, "{report}");
}

#[test]
fn a_match_gives_both_players_the_same_chances() {
    assert_eq!(figure(&output("match svaer svaer --games 20", ""), "score"), 50.0);
}

#[test]
fn grade_counts_wrong_moves() {
    let rows = include_str!("../../../engine/tests/data/solved.tsv").lines().take(40);
    let rows = rows.collect::<Vec<_>>().join("\n");
    let wrong =
        |level| figure(&output(&format!("grade --level {level} --budget 50000"), &*rows), ":");
    assert_eq!(wrong("mester"), 0.0);
    assert!(wrong("let") > 10.0);
}

#[test]
fn positions_follow_the_seed() {
    let draw = |seed| output(&format!("positions --count 9 --seed {seed}"), "");
    assert_eq!(draw(5).lines().count(), 9);
    assert_eq!(draw(5), draw(5));
    assert_ne!(draw(5), draw(6));
}

#[test]
fn the_walk_passes_a_won_line_and_fails_a_lost_one() {
    let won = output("walk --after 36426124353 --sample 2", "");
    assert!(won.ends_with("; 0 lines in all not won\n"), "{won}");
    let lost = run("walk --after 3235223542146315146652 --sample 2", "");
    assert!(!lost.is_success && lost.out.contains("not won (-"), "{}", lost.out);
    // The book has the start as a win by 4.
    let left = output("walk --stones 6 --up-to 3", "");
    assert!(left.contains("\n1 lines were left"), "{left}");
}

#[test]
fn training_follows_the_seed() {
    let train = |seed| {
        let path = fresh("network.bin");
        let job = "--rounds 2 --games 4 --budget 50 --batches 1 --table 12";
        output(&format!("train {job} --seed {seed} --out network.bin"), "");
        fs::read(path).unwrap()
    };
    let weights = train(1);
    assert_eq!(weights.len(), include_bytes!("../../../engine/data/network.bin").len());
    assert!(weights == train(1) && weights != train(2));
}

#[test]
fn a_book_that_was_cut_off_is_finished() {
    let path = fresh("book.tsv");
    let make = || {
        output("book --stones 6 --turns 1 --budget 4000 --out book.tsv", "");
        fs::read_to_string(&path).unwrap()
    };
    let whole = make();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert_eq!(make(), whole);
}

#[test]
fn a_file_that_is_no_book_is_left_alone() {
    let path = fresh("notes.txt");
    fs::write(&path, "shopping list").unwrap();
    let outcome = run("book --stones 6 --out notes.txt", "");
    assert!(!outcome.is_success && outcome.errors.contains("line 1"), "{}", outcome.errors);
    assert_eq!(fs::read_to_string(path).unwrap(), "shopping list");
}

#[test]
fn data_is_written_to_the_repository_from_any_folder_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let run_in = |path: &str, command: &str| {
        fs::create_dir_all(folder.path().join(path)).unwrap();
        spawn_in(&folder.path().join(path), command).wait_with_output().unwrap()
    };
    let book = "book --stones 6 --turns 0 --budget 100";
    for command in [book, "alternatives --stones 3", "train"] {
        let errors = String::from_utf8(run_in("elsewhere", command).stderr).unwrap();
        assert!(errors.contains("inside the repository, or give --out"), "{errors}");
    }
    let data = folder.path().join("repository/crates/engine/data");
    fs::create_dir_all(&data).unwrap();
    assert!(run_in("repository/docs/dev", book).status.success());
    assert!(data.join("book6.tsv").exists());
}
