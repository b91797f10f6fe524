//! Every reason in generated games is checked by code of its own.

#![allow(clippy::unwrap_used, clippy::type_complexity)]

mod board;
mod checker;
#[path = "../common/mod.rs"]
mod common;

use std::{collections::BTreeMap, sync::LazyLock};

use kalaha_engine::Engine;
use kalaha_protocol::Analysis;
use kalaha_rules::Position;
use kalaha_teach::{Praise, Reason, ReasonKind, Verdict};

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
fn every_reason_is_true_absent_from_the_other_line_and_a_good_part_of_the_cost() {
    let mut kinds = BTreeMap::new();
    for (position, analysis, verdict, reason) in faults() {
        let Some(reason) = reason else { continue };
        let difference = checker::difference(position, analysis, &reason).unwrap_or(0);
        let swing = checker::most_swing(&reason, difference);
        assert!(verdict.cost > 0 && swing >= reason.share.into(), "{position}: {reason:?}");
        let is_plain = matches!(reason.kind, ReasonKind::AllowsCapture | ReasonKind::MissesCapture);
        let part = if is_plain { 3 } else { 2 };
        assert!(part * u16::from(reason.share) >= verdict.cost.into(), "{position}: {reason:?}");
        assert!(verdict.proven || !reason.proven, "{position}: {reason:?}");
        *kinds.entry(reason.kind).or_insert(0) += 1;
    }
    assert_eq!(kinds.len(), ReasonKind::EmptiesSide as usize + 1, "{kinds:?}");
}

#[test]
fn the_checker_refuses_a_wrong_count_turn_or_line() {
    for (position, analysis, _, reason) in faults().take(2_000) {
        let Some(reason) = reason else { continue };
        let changes: [fn(&mut Reason); 3] = [
            |it| it.count += 1,
            |it| it.turn += 1,
            |it| (it.better, it.worse) = (it.worse, it.better),
        ];
        for change in changes {
            let mut untrue = reason;
            change(&mut untrue);
            assert_eq!(checker::difference(position, analysis, &untrue), None, "{untrue:?}");
        }
    }
}

#[test]
fn a_capture_at_once_that_is_not_paid_back_is_never_passed_over_for_less() {
    let mut seen = 0;
    for (position, analysis, verdict, reason) in faults().filter(|it| it.2.cost > 0) {
        let [better, worse] = [verdict.best, verdict.pit]
            .map(|pit| board::turns(position, &analysis.value(pit).unwrap().line));
        let captures = |line: &[Vec<board::Move>]| {
            line.iter().take(3).flatten().filter(|it| it.captured > 0).count()
        };
        let stones = better[0].last().unwrap().captured;
        if stones > 0
            && captures(&better) == 1
            && captures(&worse) == 0
            && worse[0][0].reach().0 == 0
        {
            let swing = verdict.cost.min(2 * (stones - 1));
            assert!(2 * swing < verdict.cost || reason.unwrap().share >= swing, "{position}");
            seen += 1;
        }
    }
    assert!(seen > 50, "{seen}");
}

/// The page's budget gives more: `kalaha reasons` measures that.
#[test]
fn most_costly_moves_get_a_reason_and_no_kind_makes_up_half() {
    let costly: Vec<_> =
        faults().filter(|it| it.2.cost >= 6).map(|it| it.3.map(|it| it.kind)).collect();
    let explained: Vec<_> = costly.iter().flatten().collect();
    assert!(100 * explained.len() >= 85 * costly.len(), "{} of {}", explained.len(), costly.len());
    let mut counts = BTreeMap::new();
    explained.iter().for_each(|kind| *counts.entry(**kind).or_insert(0) += 1);
    assert!(counts.values().all(|count| 2 * count < explained.len()), "{counts:?}");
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
                assert!(
                    reason.better == analysis.best && margin(reason.worse) < margin(reason.better)
                );
                assert!(checker::difference(*position, analysis, &reason).is_some(), "{position}");
            }
            Some(praise) => {
                let winner = position.play(analysis.best).unwrap().winner();
                assert_eq!((praise, winner), (Praise::Wins, position.turn()));
            }
            None => continue,
        }
        explained += 1;
    }
    assert!(100 * explained >= 85 * choices.len(), "{explained} of {}", choices.len());
}
