//! `review` and `reasons`.

use serde_json::{Value, json};

use crate::run::{output, run};

/// Pit 1 wins by 2 here. South plays pit 6, and loses.
const THROWN_AWAY: &str = "3,1,1,0,1,4/23/1,1,1,7,0,1/28 s\t66456543344556\n";

fn moves(line: &str) -> Vec<Value> {
    serde_json::from_str(line).expect("one JSON array")
}

#[test]
fn every_sowing_is_judged_and_one_turned_the_game() {
    let moves = moves(&output("review", THROWN_AWAY));
    let mut first = moves[0].clone();
    assert!(first["reason"].take().is_string() && first["kind"].take().is_string());
    let expected = json!({
        "side": "s", "pit": 6, "best": 1, "cost": 8, "exact": true, "turning": true,
        "reason": null, "kind": null, "rule": "hoard", "turns": 0,
    });
    assert_eq!(first, expected);
    assert_eq!((moves.len(), &moves[1]["side"]), (14, &json!("n")));
    assert!(moves[1..].iter().all(|it| it["turning"] == false));
    assert!(moves.iter().all(|it| it["rule"].is_null() == it["turns"].is_null()));
    assert!(moves.iter().all(|it| it["reason"].is_null() == it["kind"].is_null()));
}

#[test]
fn the_language_changes_only_the_reasons() {
    let [mut danish, mut english] =
        ["da", "EN"].map(|lang| moves(&output(&format!("review --lang {lang}"), THROWN_AWAY)));
    assert_ne!(danish[0]["reason"], english[0]["reason"]);
    danish.iter_mut().chain(&mut english).for_each(|it| _ = it["reason"].take());
    assert_eq!(danish, english);
    assert!(run("review --lang sv", "").errors.contains("use da or en"));
}

#[test]
fn a_bad_line_is_treated_as_by_replay() {
    let input = format!("hello\n{THROWN_AWAY}4,4,4,4,4,4/0/4,4,4,4,4,4/0 s\t33\n{THROWN_AWAY}");
    let [review, replay] = ["review", "replay"].map(|name| run(name, input.clone()));
    assert_eq!((review.is_success, &review.errors), (false, &replay.errors));
    assert_eq!(review.out.lines().count(), replay.out.lines().count());
    assert_eq!(review.out.lines().filter(|line| line.starts_with("[{")).count(), 2);
}

#[test]
fn a_game_without_moves_has_an_empty_review() {
    assert_eq!(output("review", "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s\n"), "[]\n");
}

#[test]
fn the_shares_follow_the_seed_and_count_what_is_shown() {
    let measure =
        |seed| output(&format!("reasons --games 3 --budget 5000 --show --seed {seed}"), "");
    let report = measure(1);
    assert!(report == measure(1) && report != measure(2));
    let shown = Vec::from_iter(report.lines().filter(|line| line.contains('\t')));
    let explained = shown.iter().filter(|line| !line.ends_with('\t')).count();
    assert!(explained > 0);
    assert!(
        report.contains(&format!("with a reason: {explained} of {},", shown.len())),
        "{report}"
    );
}
