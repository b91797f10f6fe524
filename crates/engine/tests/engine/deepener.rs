use kalaha_engine::{Deepener, Solver};
use kalaha_protocol::{Reply, Request, Response};
use kalaha_rules::{Position, Rules};

#[test]
fn rounds_keep_their_budget_and_prove_only_what_the_solver_gives() {
    let mut solver = Solver::default();
    for rules in Rules::NAMED {
        let position = Position::parse(rules, "2,3,0,1,6,2/11/1,4,2,0,1,3/12 s").unwrap();
        let (margins, mut deepener) =
            (solver.solve(position, None).margins, Deepener::new(position).unwrap());
        let (mut spent, mut round) = (0, 0);
        loop {
            let analysis = deepener.deepen(10_000);
            assert!(analysis.positions - spent <= 10_000 && round < 10_000);
            (spent, round) = (analysis.positions, round + 1);
            let proven: Vec<_> = analysis
                .values
                .iter()
                .filter(|it| it.exact)
                .map(|it| (it.pit, Some(it.margin)))
                .collect();
            assert!(proven.iter().all(|value| margins.contains(value)), "{rules}");
            let request = Request::Deepen { position, round };
            assert!(Response { request, reply: Reply::Analysis(analysis) }.makes_sense());
            if proven == margins {
                break;
            }
        }
        assert!(round > 1, "{rules}");
    }
}
