//! Every reason in generated games is checked by code of its own.

#![allow(clippy::unwrap_used)]

mod board;
mod checker;
#[path = "../common/mod.rs"]
mod common;

use std::{collections::BTreeSet, sync::LazyLock};

use kalaha_engine::Engine;
use kalaha_protocol::Analysis;
use kalaha_rules::{Game, Pit, Position};
use kalaha_teach::{Praise, Reason, ReasonKind, RuleOfThumb, Verdict};

const GAMES: u64 = 100;
const BUDGET: u64 = 50_000;

static ANALYSED: LazyLock<Vec<(Position, Analysis)>> = LazyLock::new(|| {
    let mut engine = Engine::new();
    let sowings = (0..GAMES).flat_map(|seed| common::played_out(seed).sowings().to_vec());
    sowings.map(|it| (it.before, engine.analyse(it.before, BUDGET).unwrap())).collect()
});

/// Every move that is worse than the best, played or not.
fn faults() -> impl Iterator<Item = (Position, &'static Analysis, Verdict, Option<Reason>)> {
    ANALYSED.iter().flat_map(|(position, analysis)| {
        let verdicts = analysis.values.iter().filter_map(|value| Verdict::of(analysis, value.pit));
        verdicts
            .map(move |it| (*position, analysis, it, Reason::against(*position, analysis, it.pit)))
    })
}

#[test]
fn every_reason_is_true_of_one_move_and_not_of_the_other() {
    let mut kinds = BTreeSet::new();
    for (position, _, verdict, reason) in faults() {
        let Some(reason) = reason else { continue };
        assert!(verdict.cost > 0 && checker::is_true(position, &reason), "{position}: {reason:?}");
        assert_eq!([reason.better_pit(), reason.worse_pit()], [verdict.best, verdict.pit]);
        kinds.insert(reason.kind);
    }
    // The other five take house rules.
    assert_eq!(kinds.len(), 12, "{kinds:?}");
    let rules = BTreeSet::from_iter(kinds.iter().map(|kind| kind.rule()));
    assert!(rules.into_iter().eq(RuleOfThumb::ALL));
}

#[test]
fn the_checker_refuses_a_wrong_count() {
    for (position, _, _, reason) in faults().take(2_000) {
        let Some(reason) = reason else { continue };
        let changes: [fn(&mut Reason); 2] = [|it| it.count += 1, |it| it.instead += 1];
        for change in changes {
            let mut untrue = reason.clone();
            change(&mut untrue);
            assert!(!checker::is_true(position, &untrue), "{untrue:?}");
        }
    }
}

#[test]
fn a_capture_in_the_own_turn_comes_before_what_happens_later() {
    let start = "6,6,6,6,6,6/0/6,6,6,6,6,6/0 s".parse().unwrap();
    let position = Game::replay(start, "132426342616").unwrap().position();
    let analysis = Engine::new().analyse(position, BUDGET).unwrap();
    let reason = Reason::against(position, &analysis, Pit::ALL[1]).unwrap();
    assert_eq!((reason.kind, reason.count), (ReasonKind::MissesCapture, 12));
    assert!(reason.better.iter().map(|it| it.pit.number()).eq([6, 3]));
}

#[test]
fn most_costly_moves_break_a_rule_and_some_are_hard_to_see() {
    let costly = Vec::from_iter(faults().filter(|it| it.2.cost >= 6).map(|it| it.3.is_some()));
    let percent = 100 * costly.iter().filter(|it| **it).count() / costly.len();
    assert!((60..90).contains(&percent), "{percent}");
}

#[test]
fn most_tips_get_a_reason_that_sets_the_move_apart_from_a_worse_one() {
    let choices: Vec<_> =
        ANALYSED.iter().filter(|(_, analysis)| analysis.values.len() > 1).collect();
    let mut explained = 0;
    for (position, analysis) in &choices {
        match Praise::of(*position, analysis, analysis.best) {
            Some(Praise::Over(reason)) => {
                let margin = |pit| analysis.value(pit).unwrap().margin;
                assert_eq!(reason.better_pit(), analysis.best);
                assert!(margin(reason.worse_pit()) < margin(analysis.best));
                assert!(checker::is_true(*position, &reason), "{position}");
            }
            Some(praise) => {
                let winner = position.play(analysis.best).unwrap().winner();
                assert_eq!((praise, winner), (Praise::Wins, position.turn()));
            }
            None => continue,
        }
        explained += 1;
    }
    assert!(100 * explained >= 70 * choices.len(), "{explained} of {}", choices.len());
}
