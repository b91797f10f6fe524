//! Checks the committed puzzles, also by a minimax that shares nothing with the solver.

use std::collections::{HashMap, HashSet};

use kalaha_engine::Solver;
use kalaha_rules::{Game, Position, Side};
use kalaha_teach::{Difficulty, Goal, Puzzle, Theme, collection};

use super::{
    COUNT, SEED,
    grade::falls_to_greed,
    mine::{candidate, is_proven, mine},
};

/// Whether the mover can capture `stones` or more before the turn passes.
fn can_capture(position: Position, stones: u8) -> bool {
    position.sowings().any(|sowing| {
        sowing.capture.is_some_and(|capture| capture.stones >= stones)
            || (sowing.gives_extra_move() && can_capture(sowing.after, stones))
    })
}

/// Plain minimax with a memory, which shares nothing with the solver.
fn south_wins(position: Position, known: &mut HashMap<Position, bool>) -> bool {
    let wins = match position.turn() {
        _ if 2 * position.store(Side::South) > position.total() => return true,
        _ if 2 * position.store(Side::North) >= position.total() => return false,
        _ if let Some(wins) = known.get(&position) => return *wins,
        mover => {
            let mut sowings = Vec::from_iter(position.sowings());
            sowings.sort_by_key(|it| (it.gives_extra_move(), it.after.lead(it.side)));
            let mut outcomes = sowings.iter().rev().map(|it| south_wins(it.after, known));
            if mover == Some(Side::South) { outcomes.any(|it| it) } else { outcomes.all(|it| it) }
        }
    };
    known.insert(position, wins);
    wins
}

/// Whether the goal, read as the player reads it, is reached or still within reach after `line`.
fn is_on_course(goal: Goal, line: &Game) -> bool {
    let last = line.sowings().last().expect("a line has a move");
    let can_go_on = || {
        last.gives_extra_move()
            && last.after.legal_moves().any(|pit| {
                let mut longer = line.clone();
                longer.play(pit).is_ok() && is_on_course(goal, &longer)
            })
    };
    match goal {
        Goal::ExtraMoves(count) => {
            (last.gives_extra_move() && line.plies() >= count) || can_go_on()
        }
        Goal::Capture(stones) => last.capture.is_some_and(|c| c.stones >= stones) || can_go_on(),
        Goal::Defend(_) if last.gives_extra_move() => can_go_on(),
        Goal::Defend(_) => !can_capture(last.after, 1),
        Goal::Win => south_wins(last.after, &mut HashMap::new()),
        other => panic!("{other:?} is for lessons"),
    }
}

#[test]
fn the_collection_is_whole_varied_and_without_repeats() {
    let puzzles = collection::all();
    assert_eq!(puzzles.len(), COUNT);
    assert_eq!(puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), COUNT);
    for fortnight in puzzles.windows(14) {
        let themes: HashSet<_> = fortnight.iter().map(Puzzle::theme).collect();
        assert!(themes.len() >= 4, "{themes:?}");
    }
    for theme in Theme::ALL {
        assert!(puzzles.iter().filter(|it| it.theme() == *theme).count() >= 75, "{theme:?}");
    }
}

#[test]
fn every_published_puzzle_is_kept_under_its_id() {
    for row in include_str!("../../../data/published.tsv").lines() {
        let published = Puzzle::from_row(row).unwrap();
        assert_eq!(collection::find(&published).map(Puzzle::id), Some(published.id()), "{row}");
    }
}

#[test]
fn greedy_play_solves_only_easy_puzzles() {
    let fallen = collection::all().iter().filter(|it| falls_to_greed(it.solution()));
    let grades: HashSet<_> = fallen.map(Puzzle::difficulty).collect();
    assert_eq!(grades, HashSet::from([Difficulty::Easy]));
}

#[test]
fn exactly_one_move_reaches_the_goal_at_each_step() {
    for puzzle in collection::all() {
        let steps = puzzle.solution().sowings().iter().enumerate();
        for (ply, step) in steps.filter(|(_, step)| step.side == Side::South) {
            for pit in step.before.legal_moves() {
                let mut line = puzzle.solution().until(ply);
                line.play(pit).unwrap();
                let row = puzzle.to_row();
                assert_eq!(is_on_course(puzzle.goal(), &line), pit == step.pit, "{row}: {ply}");
            }
        }
    }
}

#[test]
fn the_solver_proves_a_sample_of_every_kind_again() {
    let mut solver = Solver::default();
    for puzzle in collection::all().iter().step_by(5) {
        let again = candidate(&mut solver, puzzle.theme(), puzzle.start()).unwrap();
        assert_eq!(&again.rated(puzzle.rating().unwrap()), puzzle);
        assert!(is_proven(&mut solver, puzzle), "{}", puzzle.to_row());
    }
}

#[test]
fn a_goal_that_loses_stones_is_not_proven() {
    // The extra move empties South's side too soon.
    let greedy = Puzzle::from_row("chain\teasy\t0,0,0,1,0,1/20/0,1,0,0,5,6/14 s\t6").unwrap();
    assert!(!is_proven(&mut Solver::default(), &greedy));
}

#[test]
fn a_seed_always_mines_the_same_puzzles() {
    let rows = mine(&[], SEED, 2, |_| {});
    assert_eq!(rows.lines().filter_map(Puzzle::from_row).count(), 2);
    assert_eq!(rows, mine(&[], SEED, 2, |_| {}));
    assert_ne!(rows, mine(&[], SEED + 1, 2, |_| {}));
}
