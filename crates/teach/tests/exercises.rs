#![allow(clippy::unwrap_used)]

use std::collections::{HashMap, HashSet};

use kalaha_engine::{Engine, Solver};
use kalaha_protocol::{Analysis, BUDGET, PitValue};
use kalaha_rules::{Bowl, Pit, Position, Rules, Side, Sowing, StonesPerPit, Strength};
use kalaha_teach::{
    Exercise, Goal, Lesson, Praise, Puzzle, RuleOfThumb, Status, collection, pattern, turn,
};

fn last_move(lesson: Lesson) -> Sowing {
    *lesson.exercise(0).unwrap().solution().sowings().last().expect("a lesson has a move")
}

fn steps(lesson: Lesson) -> impl Iterator<Item = Exercise> {
    (0..lesson.steps()).map(move |step| lesson.exercise(step).unwrap())
}

/// The exercise after one move that is wrong.
fn after(lesson: Lesson, number: usize) -> Exercise {
    let mut exercise = lesson.exercise(0).unwrap();
    exercise.play(Pit::ALL[number - 1]);
    assert!(matches!(exercise.status(), Status::Wrong(_)), "pit {number} is right");
    exercise
}

#[test]
fn every_wrong_move_is_shown_and_can_be_tried_again() {
    let puzzles = collection::all().iter().map(Puzzle::exercise);
    for mut exercise in Lesson::all().chain(Lesson::HOUSE_RULES).flat_map(steps).chain(puzzles) {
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
    let mut exercise = Lesson::End.exercise(0).unwrap();
    exercise.play(Pit::ALL[0]);
    assert_eq!(exercise, Lesson::End.exercise(0).unwrap());
    exercise.reveal();
    assert_eq!((exercise.status(), &exercise.game()), (Status::Revealed, exercise.solution()));
    exercise.try_again();
    assert_eq!(exercise, Lesson::End.exercise(0).unwrap());
}

#[test]
fn each_lesson_has_one_way_to_its_goal() {
    for exercise in Lesson::all().flat_map(steps) {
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
                Goal::Block => !end.sowings().any(|it| it.gives_extra_move()),
                Goal::Threaten(stones) => pattern::threatened(end.passed()) >= stones,
                Goal::KeepWaitingMoves(count) => {
                    pattern::waiting_moves(end.passed()).count() >= count
                }
                Goal::LeaveWaitingMoves(count) => pattern::waiting_moves(end).count() <= count,
                Goal::Bank(stones) => end.pits(Side::South)[5] >= stones,
                Goal::Win => unreachable!(),
            };
            assert_eq!(reaches, turn.starts_with(own_turn), "{:?}", exercise.goal());
        }
    }
}

#[test]
fn each_rule_of_thumb_is_shown_before_it_is_asked_for_and_the_coach_gives_that_rule() {
    let mut engine = Engine::new();
    for rule in RuleOfThumb::ALL {
        let lesson = Lesson::teaching(rule);
        assert!(lesson.steps() > lesson.last_step() + 5, "{lesson:?}");
        for step in [0, 1] {
            let mut exercise = lesson.exercise(step).unwrap();
            assert_eq!(exercise.hint().is_some(), step == 0);
            let (start, pit) = (exercise.solution().start(), exercise.take_hint().unwrap());
            assert_eq!(exercise.wanted(), Some(start));
            exercise.accept(start, engine.analyse(start, BUDGET).unwrap());
            let reason = exercise.praise().unwrap().reason().unwrap();
            assert_eq!((reason.rule(), reason.better_pit(), exercise.wanted()), (rule, pit, None));
        }
    }
}

#[test]
fn the_lessons_that_were_released_keep_their_names_in_links_and_progress() {
    let slugs = "sow lap extra-move capture end count order defend plan prepare trap foresee hoard \
                 starve wait";
    for slug in slugs.split(' ') {
        let lesson = Lesson::from_slug(slug).unwrap();
        assert!(Lesson::all().any(|it| it == lesson) && lesson.step_id(lesson.last_step()) == slug);
    }
}

#[test]
fn a_puzzles_hint_and_solution_give_the_reason_that_a_tip_does() {
    let (mut engine, mut explained) = (Engine::new(), 0);
    for puzzle in collection::all().iter().step_by(20) {
        let (start, analysis) = (puzzle.start(), engine.analyse(puzzle.start(), 50_000).unwrap());
        let praise = Praise::of(start, &analysis, puzzle.solution().sowings()[0].pit);
        let asks: [fn(&mut Exercise); 2] = [|it| _ = it.take_hint(), Exercise::reveal];
        for ask in asks {
            let mut exercise = puzzle.exercise();
            assert_eq!((exercise.wanted(), exercise.praise()), (None, None));
            ask(&mut exercise);
            exercise.accept(start, analysis.clone());
            assert_eq!(exercise.praise(), praise);
        }
        explained += usize::from(praise.is_some());
    }
    assert!(explained >= 25, "{explained}");
}

#[test]
fn a_wrong_move_in_a_puzzle_to_win_is_played_out_and_gives_nothing_away() {
    let mut exercise =
        collection::all().iter().find(|it| it.goal() == Goal::Win).unwrap().exercise();
    let start = exercise.solution().start();
    exercise.play(start.legal_moves().find(|pit| Some(*pit) != exercise.answer()).unwrap());
    assert_eq!(exercise.wanted(), Some(start));
    exercise.accept(start, Engine::new().analyse(start, 200_000).unwrap());
    let refutation = exercise.refutation().unwrap();
    assert!(refutation.margin <= 0 && exercise.praise().is_none(), "{start}: {refutation:?}");
    assert_eq!((exercise.wanted(), exercise.game().sowings()), (None, &*refutation.line));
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
    let ids: HashSet<u32> = days.map(|day| collection::of_day(day).id()).collect();
    assert_eq!(ids.len(), collection::all().len());
}

#[test]
fn skipping_goes_round_the_puzzles_at_the_players_level() {
    for points in [0, 25, 48, 70, 100] {
        let level = Strength::clamped(points);
        let next = |puzzle: &&'static Puzzle| Some(collection::next(Some(puzzle), level, |_| ()));
        let first = collection::next(None, level, |_| ());
        let round = Vec::from_iter(std::iter::successors(Some(first), next).take(12));
        assert_eq!(HashSet::<u32>::from_iter(round.iter().map(|it| it.id())).len(), 12);
        let reach = if points == 100 { 12 } else { 4 };
        assert!(
            round.iter().all(|it| it.rating().unwrap().points().abs_diff(level.points()) <= reach)
        );
    }
    let (all, level) = (collection::all(), Strength::FIRST);
    assert_eq!(collection::next(Some(&all[5]), level, |puzzle| *puzzle == all[2]), &all[2]);
    assert_ne!(collection::next(Some(&all[5]), level, |puzzle| *puzzle == all[5]), &all[5]);
}

#[test]
fn the_level_of_the_puzzles_starts_at_the_rating_and_finds_what_the_player_can_solve() {
    assert_eq!(collection::level(Strength::FIRST, |_| None), Strength::FIRST);
    for can_solve in [10, 60].map(Strength::clamped) {
        let mut tried = HashMap::new();
        let level = |tried: &HashMap<u32, bool>| {
            collection::level(Strength::clamped(35), |it| tried.get(&it.id()).copied())
        };
        for _ in 0..30 {
            let puzzle = collection::next(None, level(&tried), |it| !tried.contains_key(&it.id()));
            tried.insert(puzzle.id(), puzzle.rating() <= Some(can_solve));
        }
        assert!(level(&tried).points().abs_diff(can_solve.points()) <= 5, "{}", level(&tried));
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = |day| [3, 5, 6, 7].contains(&day);
    assert_eq!([7, 8, 9].map(|today| collection::streak(today, solved)), [3, 3, 0]);
}
