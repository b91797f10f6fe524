use kalaha_engine::{Engine, Solver, SolverSize};
use kalaha_protocol::{Analysis, PitValue, Query};
use kalaha_rules::{Bowl, Pit, Position, Side, Sowing, Stones};
use kalaha_teach::{Exercise, Goal, Puzzle, Status, Topic, collection, turn};
use kalaha_text::Lang;

fn last_move(lesson: Topic) -> Sowing {
    *lesson.exercise().solution().sowings().last().expect("a lesson has a move")
}

/// The exercise after one move, and what the learner is told if that was wrong.
fn after(lesson: Topic, number: usize) -> (Exercise, String) {
    let mut exercise = lesson.exercise();
    exercise.play(Pit::ALL[number - 1]);
    let Status::Wrong(wrong) = exercise.status() else { panic!("pit {number} is right") };
    let objection = exercise.goal().objection(Lang::En, &wrong);
    (exercise, objection)
}

#[test]
fn every_wrong_move_is_explained_and_can_be_tried_again() {
    let puzzles = collection::all().iter().map(Puzzle::exercise);
    for mut exercise in Topic::all().chain(Topic::HOUSE_RULES).map(Topic::exercise).chain(puzzles) {
        while let Some(answer) = exercise.answer() {
            let before = exercise.clone();
            for wrong in before.game().position().sowings().filter(|sowing| sowing.pit != answer) {
                exercise.play(wrong.pit);
                assert_eq!(exercise.status(), Status::Wrong(wrong));
                assert_eq!(exercise.game().sowings()[before.game().plies()], wrong);
                let vague = Lang::Da.text().exercise.wrong_other();
                assert_ne!(exercise.goal().objection(Lang::Da, &wrong), vague);
                exercise.try_again();
                assert_eq!(exercise, before);
            }
            exercise.play(answer);
        }
        assert_eq!((exercise.status(), &exercise.game()), (Status::Solved, exercise.solution()));
    }
}

#[test]
fn an_empty_pit_changes_nothing_and_a_revealed_solution_is_not_solved() {
    let mut exercise = Topic::End.exercise();
    exercise.play(Pit::ALL[0]);
    assert_eq!(exercise, Topic::End.exercise());
    exercise.reveal();
    assert_eq!((exercise.status(), &exercise.game()), (Status::Revealed, exercise.solution()));
    exercise.try_again();
    assert_eq!(exercise, Topic::End.exercise());
}

#[test]
fn each_lesson_has_one_way_to_its_goal() {
    for exercise in Topic::RULES.into_iter().chain(Topic::TIPS).map(Topic::exercise) {
        let solution = exercise.solution();
        let own_turn = kalaha_rules::turns(solution.sowings()).next().unwrap();
        for turn in turn::all(solution.start()) {
            let end = turn.last().unwrap().after;
            let reaches = match exercise.goal() {
                Goal::Sow(pit) => turn[0].pit == pit,
                Goal::Lap => turn[0].drops().any(|bowl| bowl == turn[0].source()),
                Goal::ExtraMoves(count) => turn::extra_moves(&turn) >= count,
                Goal::Capture(stones) => turn::captured(&turn) == stones,
                Goal::Defend(_) => turn::most_captured(end) == 0,
                Goal::EmptySide => end.is_over(),
                Goal::KeepPlaying => !end.is_over(),
                Goal::Win => unreachable!(),
            };
            assert_eq!(reaches, turn.starts_with(own_turn), "{:?}", exercise.goal());
        }
    }
}

#[test]
fn each_slow_lesson_has_one_winning_move_at_each_step_against_the_best_defence() {
    let mut solver = Solver::new(SolverSize::Small);
    for lesson in Topic::SLOW_THINGS {
        let solution = lesson.exercise().solution().clone();
        for step in solution.sowings() {
            let margins = solver.solve(step.before, None).margins;
            let best = margins.iter().map(|(_, margin)| *margin).max().unwrap();
            let wins = margins.iter().filter(|(_, margin)| *margin > Some(0)).count();
            assert!(margins.contains(&(step.pit, best)), "{lesson:?}: {margins:?}");
            assert_eq!(wins, usize::from(step.side == Side::South), "{lesson:?}: {margins:?}");
        }
        assert_eq!(solution.position().sure_winner(), Some(Side::South), "{lesson:?}");
    }
}

#[test]
fn what_the_slow_lessons_say_is_true() {
    let sowings = |lesson: Topic| lesson.exercise().solution().sowings().to_vec();
    let kept = |lesson| last_move(lesson).sweep.map(|sweep| (sweep.side, sweep.stones));

    let prepared = sowings(Topic::Prepare);
    assert_eq!(prepared[0].after.pits(Side::South)[4..], [2, 1]);
    assert!(prepared[2..].iter().map(|it| it.last).eq([Bowl::Store(Side::South); 3]));
    let trap = last_move(Topic::Trap);
    assert_eq!((trap.last, trap.capture.is_some()), (sowings(Topic::Trap)[0].source(), true));
    let by_north = sowings(Topic::Foresee).into_iter().filter(|it| it.side == Side::North);
    assert_eq!(turn::captured(&Vec::from_iter(by_north)), 2);

    assert!(sowings(Topic::Hoard).iter().all(|it| it.before.pits(Side::South)[5] >= 6));
    for lesson in [Topic::Hoard, Topic::Starve, Topic::Wait] {
        let mut own = sowings(lesson).into_iter().filter(|it| it.side == Side::South);
        assert!(own.all(|it| turn::sent_across(&it) == 0), "{lesson:?}");
        assert!(matches!(kept(lesson), Some((Side::South, 4..))), "{lesson:?}");
    }
    assert_eq!(sowings(Topic::Wait).iter().filter(|it| it.side == Side::South).count(), 3);
}

#[test]
fn a_wrong_move_in_a_slow_lesson_is_played_out_with_its_reason() {
    for mut exercise in Topic::SLOW_THINGS.map(Topic::exercise) {
        let start = exercise.solution().start();
        let wrong = start.legal_moves().find(|pit| Some(*pit) != exercise.answer()).unwrap();
        exercise.play(wrong);
        assert_eq!(exercise.wanted(), Some(Query::Analyse { position: start }));
        exercise.accept(start, Engine::new().analyse(start, 200_000).unwrap());
        let refutation = exercise.refutation().unwrap();
        assert!(refutation.margin <= 0 && refutation.reason.is_some(), "{start}: {refutation:?}");
        assert_eq!((exercise.wanted(), exercise.game().sowings()), (None, &*refutation.line));
    }
}

#[test]
fn in_an_own_mistake_any_move_as_good_as_the_best_is_right() {
    let start = Position::start(Stones::Four, Side::South);
    let value = |(pit, margin)| PitValue { pit, margin, exact: true, line: vec![pit] };
    let values = Pit::ALL.into_iter().zip([0, 2, 8, 6, 8, -4]).map(value).collect();
    let analysis = Analysis { best: Pit::ALL[2], values, positions: 1 };
    let is_right = Pit::ALL.map(|pit| {
        let mut exercise = Exercise::of_best_move(start, analysis.clone(), Pit::ALL[0]).unwrap();
        exercise.play(pit);
        assert_eq!(exercise.game().moves().next(), Some(pit));
        exercise.status() == Status::Solved
    });
    assert_eq!(is_right, [false, false, true, false, true, false]);
}

#[test]
fn what_the_rule_lessons_say_is_true() {
    assert!(last_move(Topic::Sow).drops().map(Bowl::index).eq(2..6));
    let lap = last_move(Topic::Lap);
    assert_eq!(Side::ALL.map(|side| lap.after.store(side) - lap.before.store(side)), [1, 0]);
    assert_eq!(lap.after.count(lap.source()), 1);
    assert_eq!(last_move(Topic::ExtraMove).drops().count(), 3);
    let end = last_move(Topic::End);
    assert_eq!(end.sweep.map(|sweep| (sweep.side, sweep.stones)), Some((Side::North, 2)));
    assert_eq!(Side::ALL.map(|side| end.after.store(side)), [26, 22]);

    assert_eq!(
        after(Topic::ExtraMove, 5).1,
        "From pit 5 the store is 2 away, but there were 4 stones."
    );
    assert!(after(Topic::Capture, 1).1.starts_with("Pit 2 was empty, but"));
    assert!(
        after(Topic::Capture, 6).1.starts_with("The last stone landed on your opponent’s side")
    );
}

#[test]
fn what_the_tip_lessons_say_is_true() {
    assert_eq!(last_move(Topic::Count).before.as_start(), Some(Stones::Six));
    assert!(
        Position::start(Stones::Four, Side::South).sow(Pit::ALL[2]).unwrap().gives_extra_move()
    );

    let defence = last_move(Topic::Defend);
    assert_eq!(turn::most_captured(defence.before.passed()), 9);
    assert_eq!(defence.drops().count(), 8);
    assert!(!defence.after.pits(Side::North).contains(&0));
    let (punished, objection) = after(Topic::Defend, 4);
    assert_eq!(turn::captured(&punished.game().sowings()[1..]), 9);
    assert_eq!(objection, "Then your opponent captures 9 stones.");

    let (emptied, objection) = after(Topic::Plan, 6);
    assert_eq!(emptied.game().position().leader(), Some(Side::North));
    assert!(objection.ends_with("wins 25–23."));
    let reply = last_move(Topic::Plan);
    assert!(reply.before.sowings().all(|any| any.after.on_side(Side::South) > 1));
    let margins = Solver::new(SolverSize::Small).solve(reply.before, None).margins;
    let best_defence = margins.iter().filter_map(|(_, margin)| *margin).max();
    assert!(best_defence < Some(0) && margins.contains(&(reply.pit, best_defence)), "{margins:?}");
}

#[test]
fn the_days_go_through_the_whole_collection() {
    let days = (-3..).take(collection::all().len());
    let ids: std::collections::HashSet<u32> =
        days.map(|day| collection::of_day(day).id()).collect();
    assert_eq!(ids.len(), collection::all().len());
}

#[test]
fn the_next_puzzle_goes_round_and_is_never_the_same() {
    let all = collection::all();
    assert_eq!(collection::next(all.last(), |_| ()), &all[0]);
    assert_eq!(collection::next(Some(&all[5]), |puzzle| *puzzle == all[2]), &all[2]);
    assert_eq!(collection::next(Some(&all[5]), |puzzle| *puzzle == all[5]), &all[6]);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = |day| [3, 5, 6, 7].contains(&day);
    assert_eq!([7, 8, 9].map(|today| collection::streak(today, solved)), [3, 3, 0]);
}
