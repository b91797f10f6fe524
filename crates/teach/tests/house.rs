//! Reasons and lessons under house rules.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use kalaha_engine::{Engine, simple_choice};
use kalaha_protocol::Analysis;
use kalaha_rules::{Bowl, Game, HouseRule, Level, Pit, Position, Rules, Side, StonesPerPit, turns};
use kalaha_teach::{Habit, Lesson, Reason, ReasonKind};

fn positions(rules: Rules, seed: u64) -> impl Iterator<Item = Position> {
    let next = move |it: &Position| it.play(simple_choice(*it, Level::Easy, seed)?.pit).ok();
    let start = Position::start(
        rules,
        [StonesPerPit::FOUR, StonesPerPit::SIX][seed as usize % 2],
        Side::South,
    );
    std::iter::successors(Some(start), next).filter(|position| !position.is_over())
}

/// What the reason counts, in the line of `pit`, found from the stones' paths.
fn counted(position: Position, analysis: &Analysis, reason: &Reason, pit: Pit) -> usize {
    let line = Game::from_moves(position, &analysis.value(pit).unwrap().line).unwrap();
    let first = match reason.kind {
        ReasonKind::MissesFinish | ReasonKind::AllowsFinish => {
            let mover = position.turn().unwrap();
            let taker = if reason.kind.is_in_better_line() { mover } else { mover.opponent() };
            let sweep = line.sowings().last().unwrap().sweep.filter(|it| it.side == taker);
            return sweep.map_or(0, |sweep| sweep.stones.into());
        }
        ReasonKind::MissesSeveralHauls | ReasonKind::AllowsSeveralHauls => reason.turn % 2,
        _ => reason.turn,
    };
    let own = turns(line.sowings()).take(reason.turn + 1).skip(first).step_by(2).flatten();
    own.map(|it| {
        let sown = it.drops().filter(|bowl| *bowl == Bowl::Store(it.side)).count();
        sown + it.capture.map_or(0, |capture| usize::from(capture.stones))
    })
    .sum()
}

#[test]
fn most_costly_moves_get_a_reason_that_is_true_and_fits_the_rules() {
    let (mut engine, mut kinds) = (Engine::new(), BTreeSet::new());
    for rules in Rules::ALL.into_iter().skip(1) {
        let (mut costly, mut explained) = (0, 0);
        for position in (0..4).flat_map(|seed| positions(rules, seed)) {
            let analysis = engine.analyse(position, 30_000).unwrap();
            let best = analysis.value(analysis.best).unwrap().margin;
            for value in &analysis.values {
                let reason = Reason::against(position, &analysis, value.pit);
                let is_costly = i32::from(best) - i32::from(value.margin) >= 6;
                costly += usize::from(is_costly);
                let Some(reason) = reason else { continue };
                explained += usize::from(is_costly);
                // Advice to keep stones at home is wrong where the opponent gets them.
                let hoards = matches!(reason.habit(), Habit::Hoard | Habit::Starve | Habit::Wait);
                assert!(!(hoards && rules.has(HouseRule::Finisher)), "{reason:?}");
                if reason.kind.is_haul() || reason.habit() == Habit::Finish {
                    let mut pits = [reason.worse, reason.better];
                    pits.rotate_left(reason.kind.is_in_better_line().into());
                    let found = pits.map(|pit| counted(position, &analysis, &reason, pit));
                    assert_eq!(
                        found,
                        [reason.count, reason.instead].map(usize::from),
                        "{reason:?}"
                    );
                    assert!(reason.count > reason.instead, "{reason:?}");
                    kinds.insert(reason.kind.slug());
                }
            }
        }
        assert!(100 * explained >= 75 * costly, "{rules}: {explained} of {costly}");
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
}

#[test]
fn each_departure_has_a_lesson_that_would_go_otherwise_without_it() {
    for rule in HouseRule::ALL {
        let lesson = Lesson::about(rule);
        let solution = lesson.exercise().solution().clone();
        assert_eq!(solution.start().rules(), Rules::only(rule));
        let moves: Vec<Pit> = solution.moves().collect();
        let standard = Game::from_moves(solution.start().under(Rules::STANDARD), &moves).unwrap();
        assert_ne!(standard.position().to_string(), solution.position().to_string());
        assert_eq!(Lesson::from_slug(rule.slug()), Some(lesson));
    }
    let finished = Lesson::Finisher.exercise().solution().position();
    assert_eq!(Side::ALL.map(|side| finished.store(side)), [30, 18]);
    assert_eq!([Lesson::Wait.next(), Lesson::Relay.next()], [None, Some(Lesson::EmptyCapture)]);
}
