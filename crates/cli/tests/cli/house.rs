//! The commands under house rules.

use crate::run::output;

const LAST_STONE: &str = "0,0,0,0,0,1/20/2,0,3,0,0,1/21 s";

#[test]
fn each_command_that_reads_a_position_plays_it_by_the_rules_given() {
    let under = |command: &str, line: &str| output(&format!("{command} --rules finisher"), line);
    let game = format!("{LAST_STONE}\t6");
    assert_eq!(under("replay", &game), "0,0,0,0,0,0/27/0,0,0,0,0,0/21 -\n");
    assert_eq!(output("replay", game.clone()), "0,0,0,0,0,0/21/0,0,0,0,0,0/27 -\n");
    assert!(under("move --level mester", LAST_STONE).contains(r#""margin":6"#));
    assert_eq!(under("solve --best", LAST_STONE), format!("{LAST_STONE}\t6\t6\n"));
    assert!(under("review", &game).contains(r#""exact":true"#));
    let graded = under("grade", &under("solve", LAST_STONE));
    assert_eq!(graded, "1 positions: 0 wrong moves, 1 right margins, 1 proven\n");
}

#[test]
fn each_command_that_starts_a_game_does_so_by_the_rules_given() {
    for command in ["perft --stones 5 --depth 4", "positions --count 3", "match let let --stones 3"]
    {
        assert_ne!(output(&format!("{command} --rules relay"), ""), output(command, ""));
        assert_eq!(output(&format!("{command} --rules standard"), ""), output(command, ""));
    }
}

#[test]
fn a_best_move_that_takes_more_than_the_budget_is_left_open() {
    let start = "6,6,6,6,6,6/0/6,6,6,6,6,6/0 s";
    assert_eq!(output("solve --best --budget 1000", start), format!("{start}\t?\t?\n"));
}

#[test]
fn the_list_of_mixed_starts_is_the_one_that_the_command_makes() {
    let list = include_str!("../../../play/data/mixed-starts.tsv");
    for rules in ["standard", "relay,no-capture"] {
        let made = output(&format!("starts --rules {rules} --stones 4 --count 3"), "");
        assert_eq!(made.split(' ').count(), 3);
        assert!(list.lines().any(|line| line.starts_with(&made.replace('\n', " "))), "{made}");
    }
}
