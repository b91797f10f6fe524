use kalaha_engine::{Engine, Solver};
use kalaha_protocol::{Analysis, PitValue};
use kalaha_rules::{Bowl, Pit, Position, Rules, Side, Sowing, StonesPerPit};
use kalaha_teach::{Exercise, Goal, Lesson, Puzzle, Status, collection, turn};

fn last_move(lesson: Lesson) -> Sowing {
    *lesson.exercise().solution().sowings().last().expect("a lesson has a move")
}

/// The exercise after one move that is wrong.
fn after(lesson: Lesson, number: usize) -> Exercise {
    let mut exercise = lesson.exercise();
    exercise.play(Pit::ALL[number - 1]);
    assert!(matches!(exercise.status(), Status::Wrong(_)), "pit {number} is right");
    exercise
}

#[test]
fn every_wrong_move_is_shown_and_can_be_tried_again() {
    let puzzles = collection::all().iter().map(Puzzle::exercise);
    for mut exercise in
        Lesson::all().chain(Lesson::HOUSE_RULES).map(Lesson::exercise).chain(puzzles)
    {
        while let Some(answer) = exercise.answer() {
            let before = exercise.clone();
            for wrong in before.game().position().sowings().filter(|sowing| sowing.pit != answer) {
                exercise.play(wrong.pit);
                assert_eq!(exercise.status(), Status::Wrong(wrong));
                assert_eq!(exercise.game().sowings()[before.game().plies()], wrong);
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
    let mut exercise = Lesson::End.exercise();
    exercise.play(Pit::ALL[0]);
    assert_eq!(exercise, Lesson::End.exercise());
    exercise.reveal();
    assert_eq!((exercise.status(), &exercise.game()), (Status::Revealed, exercise.solution()));
    exercise.try_again();
    assert_eq!(exercise, Lesson::End.exercise());
}

#[test]
fn each_lesson_has_one_way_to_its_goal() {
    for exercise in Lesson::RULES.into_iter().chain(Lesson::TIPS).map(Lesson::exercise) {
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
    let mut solver = Solver::default();
    for lesson in Lesson::SLOW_THINGS {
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
    let sowings = |lesson: Lesson| lesson.exercise().solution().sowings().to_vec();
    let kept = |lesson| last_move(lesson).sweep.map(|sweep| (sweep.side, sweep.stones));

    let prepared = sowings(Lesson::Prepare);
    assert_eq!(prepared[0].after.pits(Side::South)[4..], [2, 1]);
    assert!(prepared[2..].iter().map(|it| it.last).eq([Bowl::Store(Side::South); 3]));
    let trap = last_move(Lesson::Trap);
    assert_eq!((trap.last, trap.capture.is_some()), (sowings(Lesson::Trap)[0].source(), true));
    let by_north = sowings(Lesson::Foresee).into_iter().filter(|it| it.side == Side::North);
    assert_eq!(turn::captured(&Vec::from_iter(by_north)), 2);

    assert!(sowings(Lesson::Hoard).iter().all(|it| it.before.pits(Side::South)[5] >= 6));
    for lesson in [Lesson::Hoard, Lesson::Starve, Lesson::Wait] {
        let mut own = sowings(lesson).into_iter().filter(|it| it.side == Side::South);
        assert!(own.all(|it| turn::sent_across(&it) == 0), "{lesson:?}");
        assert!(matches!(kept(lesson), Some((Side::South, 4..))), "{lesson:?}");
    }
    assert_eq!(sowings(Lesson::Wait).iter().filter(|it| it.side == Side::South).count(), 3);
}

#[test]
fn a_wrong_move_in_a_slow_lesson_is_played_out_with_its_reason() {
    for mut exercise in Lesson::SLOW_THINGS.map(Lesson::exercise) {
        let start = exercise.solution().start();
        let wrong = start.legal_moves().find(|pit| Some(*pit) != exercise.answer()).unwrap();
        exercise.play(wrong);
        assert_eq!(exercise.wanted(), Some(start));
        exercise.accept(start, Engine::new().analyse(start, 200_000).unwrap());
        let refutation = exercise.refutation().unwrap();
        assert!(refutation.margin <= 0 && refutation.reason.is_some(), "{start}: {refutation:?}");
        assert_eq!((exercise.wanted(), exercise.game().sowings()), (None, &*refutation.line));
    }
}

#[test]
fn what_a_wrong_move_is_said_to_miss_is_what_the_solution_gets() {
    let (mut engine, mut missed) = (Engine::new(), 0);
    let to_win = collection::all().iter().filter(|it| it.goal() == Goal::Win).step_by(10);
    let lessons = Lesson::SLOW_THINGS.map(Lesson::exercise);
    for exercise in lessons.into_iter().chain(to_win.map(Puzzle::exercise)) {
        let (start, solution) = (exercise.solution().start(), exercise.solution().sowings());
        let analysis = engine.analyse(start, 50_000).unwrap();
        for wrong in start.legal_moves().filter(|pit| *pit != solution[0].pit) {
            let mut tried = exercise.clone();
            tried.play(wrong);
            tried.accept(start, analysis.clone());
            let Some(reason) = tried.refutation().unwrap().reason else { continue };
            let turn = kalaha_rules::turns(solution).nth(reason.turn);
            if let Some(turn) = turn.filter(|_| reason.kind.is_in_better_line()) {
                assert!(turn.get(reason.lead_in).is_none_or(|it| *it == reason.sowing), "{start}");
                missed += 1;
            }
        }
    }
    assert!(missed >= 20, "{missed}");
}

#[test]
fn in_an_own_mistake_any_move_that_a_review_calls_good_is_right() {
    let start = Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South);
    let value = |(pit, margin)| PitValue { pit, margin, exact: true, line: vec![pit] };
    let values = Pit::ALL.into_iter().zip([0, 4, 8, 6, 8, -4]).map(value).collect();
    let analysis = Analysis { best: Pit::ALL[2], values, positions: 1 };
    let is_right = Pit::ALL.map(|pit| {
        let mut exercise = Exercise::of_best_move(start, analysis.clone(), Pit::ALL[0]).unwrap();
        exercise.play(pit);
        assert_eq!(exercise.game().moves().next(), Some(pit));
        exercise.status() == Status::Solved
    });
    assert_eq!(is_right, [false, false, true, true, true, false]);

    let mut exercise = Exercise::of_best_move(start, analysis, Pit::ALL[0]).unwrap();
    exercise.play(Pit::ALL[3]);
    assert_eq!(exercise.even_better(), Some(Pit::ALL[2]));
    exercise.try_again();
    assert_eq!((exercise.answer(), exercise.even_better()), (Some(Pit::ALL[2]), None));
}

#[test]
fn what_the_rule_lessons_say_is_true() {
    assert!(last_move(Lesson::Sow).drops().map(Bowl::index).eq(2..6));
    let lap = last_move(Lesson::Lap);
    assert_eq!(Side::ALL.map(|side| lap.after.store(side) - lap.before.store(side)), [1, 0]);
    assert_eq!(lap.after.count(lap.source()), 1);
    assert_eq!(last_move(Lesson::ExtraMove).drops().count(), 3);
    let end = last_move(Lesson::End);
    assert_eq!(end.sweep.map(|sweep| (sweep.side, sweep.stones)), Some((Side::North, 2)));
    assert_eq!(Side::ALL.map(|side| end.after.store(side)), [26, 22]);
}

#[test]
fn what_the_tip_lessons_say_is_true() {
    assert_eq!(last_move(Lesson::Count).before.setup(), Some(kalaha_rules::Setup::default()));
    assert!(
        Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South)
            .sow(Pit::ALL[2])
            .unwrap()
            .gives_extra_move()
    );

    let defence = last_move(Lesson::Defend);
    assert_eq!(turn::most_captured(defence.before.passed()), 9);
    assert_eq!(defence.drops().count(), 8);
    assert!(!defence.after.pits(Side::North).contains(&0));
    let punished = after(Lesson::Defend, 4);
    assert_eq!(turn::captured(&punished.game().sowings()[1..]), 9);

    let emptied = after(Lesson::Plan, 6);
    assert_eq!(emptied.game().position().leader(), Some(Side::North));
    let reply = last_move(Lesson::Plan);
    assert!(reply.before.sowings().all(|any| any.after.on_side(Side::South) > 1));
    let margins = Solver::default().solve(reply.before, None).margins;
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
    let next = |puzzle: &&'static Puzzle| Some(collection::next(Some(puzzle), |_| ()));
    let round = Vec::from_iter(std::iter::successors(Some(&all[0]), next).take(all.len() + 1));
    assert_eq!(round.iter().rposition(|it| **it == all[0]), Some(all.len()));
    assert!(all.iter().all(|puzzle| round.contains(&puzzle)));
    assert_eq!(collection::next(Some(&all[5]), |puzzle| *puzzle == all[2]), &all[2]);
    assert_ne!(collection::next(Some(&all[5]), |puzzle| *puzzle == all[5]), &all[5]);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = |day| [3, 5, 6, 7].contains(&day);
    assert_eq!([7, 8, 9].map(|today| collection::streak(today, solved)), [3, 3, 0]);
}
