//! The solver, against margins that a separate solver found.

use kalaha_engine::Solver;
use kalaha_rules::Rules;

use crate::solved;

#[test]
fn it_reproduces_a_sample_with_any_table() {
    for (skip, stones) in [2, 12, 13].into_iter().enumerate() {
        let mut solver = Solver::new(Rules::STANDARD, stones);
        let most = if skip == 0 { 23 } else { 30 };
        let quick = solved::standard().filter(|row| row.position.in_pits() <= most);
        for row in quick.skip(skip).step_by(3).take(30) {
            let expected = row.margins.iter().map(|(pit, margin)| (*pit, Some(*margin)));
            assert_eq!(solver.solve(row.position, None).margins, expected.collect::<Vec<_>>());
            let (pit, margin) = solver.best(row.position, None).unwrap();
            assert_eq!((margin, row.margin(pit)), (row.best(), row.best()), "{}", row.position);
        }
    }
}

#[test]
fn a_budget_leaves_margins_unproven_and_never_wrong() {
    let mut solver = Solver::default();
    let (mut proven, mut unproven) = (0, 0);
    for row in solved::standard().take(100) {
        let solution = solver.solve(row.position, Some(5000));
        assert!(solution.nodes <= 5000 * row.margins.len() as u64);
        for (pit, margin) in solution.margins {
            assert!(margin.is_none_or(|margin| margin == row.margin(pit)), "{}", row.position);
            *(if margin.is_some() { &mut proven } else { &mut unproven }) += 1;
        }
    }
    assert!(proven > 20 && unproven > 20, "{proven} proven and {unproven} not");
}
