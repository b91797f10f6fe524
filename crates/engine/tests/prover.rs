//! The solver for long runs, against a file of values from a separate solver.

#![allow(clippy::unwrap_used)]

use kalaha_engine::{EndgameTable, Prover, Solver, SolverSize};
use kalaha_rules::{Pit, Position, Rules, Side, StonesPerPit};

/// The transposition table is the smallest there is, so that entries are pushed out.
fn prover(rules: Rules, threads: usize) -> Prover {
    Prover::new(EndgameTable::build(rules, 13, threads).unwrap(), 0, threads).unwrap()
}

#[test]
fn one_thread_and_several_give_the_solved_margins() {
    let rows = include_str!("data/solved.tsv").lines().map(|row| Vec::from_iter(row.split('\t')));
    let rows = rows.map(|cells| (cells[0].parse::<Position>().unwrap(), cells));
    let rows: Vec<_> = rows.filter(|(position, _)| position.in_pits() <= 36).step_by(8).collect();
    assert!(rows.len() > 50);
    for threads in [1, 2, 5] {
        let mut prover = prover(Rules::STANDARD, threads);
        for (position, cells) in &rows {
            let margins = Pit::ALL.map(|pit| cells[1 + pit.index()].parse::<i8>().ok());
            let (pit, best) = prover.best(*position).unwrap();
            assert_eq!([margins[pit.index()], margins.into_iter().max().unwrap()], [Some(best); 2]);
            assert_eq!(Pit::ALL.map(|pit| prover.margin_after(*position, pit)), margins);
            let reaches = [0, 1].map(|more| prover.reaches(*position, i32::from(best) + more));
            assert_eq!(reaches, [Some(true), Some(false)]);
        }
    }
}

#[test]
fn it_agrees_with_the_other_solver_under_every_rule_set_and_keeps_to_its_own() {
    let mut solver = Solver::new(SolverSize::Small);
    for rules in Rules::ALL {
        let mut prover = prover(rules, 2);
        let position = Position::parse(rules, "2,1,0,1,4,2/11/1,3,2,0,1,2/12 n").unwrap();
        for (pit, margin) in solver.solve(position, None).margins {
            assert_eq!(prover.margin_after(position, pit), margin, "{rules}");
        }
        let other = if rules.is_standard() { Rules::SWEDISH } else { Rules::STANDARD };
        assert_eq!(prover.margin(Position::start(other, StonesPerPit::ALL[0], Side::South)), None);
    }
}
