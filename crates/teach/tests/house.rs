//! Reasons and lessons under house rules.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use kalaha_engine::{Engine, simple_choice};
use kalaha_rules::{
    Bowl, Game, HouseRule, Level, Pit, Position, Rules, Side, Sowing, StonesPerPit,
};
use kalaha_teach::{Lesson, Reason, ReasonKind, ReasonKind::*, Verdict};

fn positions(rules: Rules, seed: u64) -> impl Iterator<Item = Position> {
    let next = move |it: &Position| it.play(simple_choice(*it, Level::Easy, seed)?.pit).ok();
    let start = Position::start(
        rules,
        [StonesPerPit::FOUR, StonesPerPit::SIX][seed as usize % 2],
        Side::South,
    );
    std::iter::successors(Some(start), next).filter(|position| !position.is_over())
}

/// The most of `amount` in any turn from `position`.
fn most(position: Position, amount: fn(&Sowing) -> u8) -> u8 {
    let rest = |it: &Sowing| if it.gives_extra_move() { most(it.after, amount) } else { 0 };
    position.sowings().map(|it| amount(&it) + rest(&it)).max().unwrap_or(0)
}

/// What a kind counts in each sowing, found from the stones' paths.
fn counted(kind: ReasonKind) -> Option<fn(&Sowing) -> u8> {
    Some(match kind {
        MissesHaul | AllowsHaul => {
            |it| it.drops().filter(|to| *to == Bowl::Store(it.side)).count() as u8
        }
        MissesCapture | AllowsCapture => |it| it.capture.map_or(0, |capture| capture.stones),
        MissesExtraMoves | SpoilsExtraMove | AllowsExtraMoves => |it| it.gives_extra_move().into(),
        MissesFinish | AllowsFinish => |it| {
            let has_gone_out = it.swept_side() == Some(it.side.opponent());
            it.sweep.filter(|to| has_gone_out && to.side == it.side).map_or(0, |to| to.stones)
        },
        _ => return None,
    })
}

#[test]
fn many_costly_moves_get_a_reason_that_is_true_and_fits_the_rules() {
    let (mut engine, mut kinds) = (Engine::new(), BTreeSet::new());
    for rules in Rules::ALL.into_iter().skip(1) {
        let (mut costly, mut explained) = (0, 0);
        for position in (0..4).flat_map(|seed| positions(rules, seed)) {
            let analysis = engine.analyse(position, 10_000).unwrap();
            for pit in position.legal_moves() {
                let is_costly = Verdict::of(&analysis, pit).unwrap().cost >= 6;
                costly += usize::from(is_costly);
                let Some(reason) = Reason::against(position, &analysis, pit) else { continue };
                explained += usize::from(is_costly);
                // Advice to keep stones at home is wrong where the opponent gets them.
                assert!(
                    reason.rule().holds_under(rules) || reason.kind == EmptiesSide,
                    "{reason:?}"
                );
                kinds.insert(reason.kind);
                let Some(amount) = counted(reason.kind) else { continue };
                let is_allowed = reason.kind.turn() == 1;
                let line = if is_allowed { &reason.sequel } else { &reason.better };
                assert_eq!(line.iter().map(amount).sum::<u8>(), reason.count, "{reason:?}");
                if is_allowed {
                    assert_eq!(line[0].before, reason.worse.last().unwrap().after);
                    assert_eq!(most(reason.better.last().unwrap().after, amount), reason.instead);
                }
            }
        }
        assert!(100 * explained >= 25 * costly, "{rules}: {explained} of {costly}");
    }
    assert_eq!(kinds.len(), 17, "{kinds:?}");
}

#[test]
fn each_departure_has_a_lesson_that_would_go_otherwise_without_it() {
    for rule in HouseRule::ALL {
        let lesson = Lesson::about(rule);
        let solution = lesson.exercise(0).unwrap().solution().clone();
        assert_eq!(solution.start().rules(), Rules::only(rule));
        let moves: Vec<Pit> = solution.moves().collect();
        let standard = Game::from_moves(solution.start().under(Rules::STANDARD), &moves);
        let end = standard.ok().map(|game| game.position().to_string());
        assert_ne!(end, Some(solution.position().to_string()));
        assert_eq!(Lesson::from_slug(rule.slug()), Some(lesson));
    }
    let finished = Lesson::Finisher.exercise(0).unwrap().solution().position();
    assert_eq!(Side::ALL.map(|side| finished.store(side)), [30, 18]);
    assert_eq!([Lesson::Hoard.next(), Lesson::Relay.next()], [None, Some(Lesson::EmptyCapture)]);
}
