//! The solver for long runs, against a file of values from a separate solver.

use kalaha_engine::{EndgameTable, Prover, ProverSize, Solver};
use kalaha_rules::{Pit, Position, Rules, Side, StonesPerPit};

use crate::solved;

/// The transposition table is the smallest there is, so that entries are pushed out.
fn prover(rules: Rules, threads: usize) -> Prover {
    let size = ProverSize { threads, shared_bytes: 0, thread_bytes: Prover::thread_bytes() };
    Prover::new(EndgameTable::build(rules, 13, threads).unwrap(), size).unwrap()
}

#[test]
fn one_thread_and_several_give_the_solved_margins() {
    let rows = solved::standard().filter(|row| row.position.in_pits() <= 36);
    let rows: Vec<_> = rows.step_by(8).collect();
    assert!(rows.len() > 50);
    for threads in [1, 2, 5] {
        let mut prover = prover(Rules::STANDARD, threads);
        for row in &rows {
            let (pit, best) = prover.best(row.position).unwrap();
            assert_eq!([row.margin(pit), row.best()], [best; 2]);
            for pit in Pit::ALL {
                let margin = row.position.play(pit).is_ok().then(|| row.margin(pit));
                assert_eq!(prover.margin_after(row.position, pit), margin);
            }
            let reaches = [0, 1].map(|more| prover.reaches(row.position, i32::from(best) + more));
            assert_eq!(reaches, [Some(true), Some(false)]);
        }
    }
}

#[test]
fn it_agrees_with_the_other_solver_under_every_rule_set_and_keeps_to_its_own() {
    let mut solver = Solver::default();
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
