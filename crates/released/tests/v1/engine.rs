use std::sync::Arc;

use kalaha_engine::{weights::*, *};
use kalaha_protocol::*;
use kalaha_rules::{Level, Position, Stones};
use kalaha_teach::{Theme, collection};

use crate::{CROSSROADS, FOUR, pit, variants};

fn ending() -> Position {
    "0,0,0,3,2,1/20/1,0,2,0,0,1/18 s".parse().unwrap()
}

#[test]
fn queries_and_answers() {
    variants!(Query: Query::Move { position: _, level: _, seed: _ }, Query::Analyse { position: _ });
    variants!(Reply: Reply::Move(_), Reply::Analysis(_));
    variants!(Choice: Choice { pit: _, positions: _, margin: _, exact: _ });
    variants!(Analysis: Analysis { best: _, values: _, positions: _ });
    variants!(PitValue: PitValue { pit: _, margin: _, exact: _, line: _ });
    let _: fn() = kalaha_worker::serve;
    assert_eq!((READY, BUDGET), ("ready", 1_000_000));

    let json = format!(r#"{{"analyse":{{"position":"{CROSSROADS}"}}}}"#);
    let Answer { query, reply } =
        Engine::new().answer(serde_json::from_str(&json).unwrap()).unwrap();
    let Reply::Analysis(analysis) = &reply else { panic!("{reply:?}") };
    assert_eq!(analysis.value(pit(2)).unwrap().margin, 22);
    assert!(Answer { query, reply }.makes_sense());
}

#[test]
fn the_levels_and_the_solver() {
    variants!(SolverSize: SolverSize::Small, SolverSize::Stones(_));
    let mut solver = Solver::new(SolverSize::Small);
    let Solution { margins, positions } = solver.solve(ending(), None);
    assert_eq!((margins.len(), positions), (3, solver.positions()));
    let mut reported = 0;
    assert_eq!(solver.solve_with(ending(), None, || reported += 1).margins, margins);
    assert_eq!(reported, 3);
    let (_, margin) = solver.best(ending(), None).unwrap();

    let Verdict { choice, proves_win } = Engine::without_book().verdict(ending(), BUDGET).unwrap();
    assert_eq!((choice.margin, proves_win), (margin, margin > 0));
    let mut engine = Engine::default();
    assert_eq!(engine.choose(ending(), Level::Mester, 0, BUDGET), Some(choice));
    assert_eq!(engine.analyse(ending(), BUDGET).unwrap().best, choice.pit);
    assert_eq!(baseline_choice(ending(), 100_000).unwrap().margin, margin);

    let seeded = |seed| simple_choice(FOUR.parse().unwrap(), Level::Let, seed).unwrap().pit;
    assert_eq!(kalaha_rules::format_moves((0..12).map(seeded)), "424453332364");
}

#[test]
fn the_engines_data() {
    let line = Opening::book(Stones::Four).lines().next().unwrap();
    let Opening { position, pit, margin } = Opening::parse(line).unwrap();
    assert_eq!(Opening { position, pit, margin }.to_string(), line);
    assert_eq!((Endgame::bytes(ENDGAME_STONES), Endgame::MOST_STONES >= 24), (2_704_156, true));

    let Weights { rows, layers, biases } = Weights::trained();
    let _: ([[i8; WIDTH]; ROWS], [[[i16; OUTPUTS]; UNITS]; PHASES]) = (rows, layers);
    let _: [i16; 5] = [ROW_ONE, OUTPUT_ONE, GATE_LIMIT, SIGNAL_LIMIT, LAYER_LIMIT];
    let _: ([usize; 2], i32) = ([VALUE, DOUBT], STONES_PER_ONE);
    assert!(row(INPUT_PITS - 1, 72) < ROWS && phase(72) < PHASES);
    let weights = Weights { rows, layers, biases };
    assert_eq!(weights.to_bytes().len(), size_of::<Weights>());
    let mut rater = Rater::new(Arc::new(Network::new(&weights)), Arc::new(Endgame::new(4)), 400);
    assert_eq!(rater.rate(ending()).len(), 3);
}

#[test]
fn the_miner() {
    let _: usize = kalaha_miner::COUNT;
    assert_eq!(kalaha_miner::mine(kalaha_miner::SEED, 0, |_: usize| {}), "");
    let (mut solver, puzzle) = (Solver::new(SolverSize::Small), &collection::all()[0]);
    let found = kalaha_miner::candidate(&mut solver, Theme::Chain, puzzle.start()).unwrap();
    assert_eq!(found.solution(), puzzle.solution());
    assert!(kalaha_miner::is_proven(&mut solver, &found));
}
