mod common;

use std::cmp::Ordering::{Equal, Greater, Less};

use kalaha_engine::{Engine, Solver};
use kalaha_protocol::{Analysis, PitValue};
use kalaha_rules::{Game, Level, Pit, Position, Rules, Seats, Side, StonesPerPit};
use kalaha_teach::{Grade, Mode, Review, Standing, Verdict};

fn analysed(game: Game, seats: Seats) -> Review {
    let mut engine = Engine::new();
    let mut review = Review::new(game, seats, 0);
    while let Some(position) = review.wanted().first().copied() {
        let done = review.progress().0;
        review.accept(position, engine.analyse(position, 20_000).expect("a game in progress"));
        assert_eq!(review.progress().0, done + 1);
    }
    review
}

/// The verdict on pit 2 where Master plays pit 1.
fn verdict(own: i8, played: i8, exact: bool) -> Verdict {
    let value = |pit, margin| PitValue { pit, margin, exact, line: vec![pit] };
    let values = vec![value(Pit::ALL[0], own), value(Pit::ALL[1], played)];
    Verdict::of(&Analysis { best: Pit::ALL[0], values, positions: 1 }, Pit::ALL[1]).expect("legal")
}

#[test]
fn a_move_is_graded_by_its_cost_and_by_the_result() {
    for (best, played, exact, grade, changed_result) in [
        (4, 4, true, Grade::Best, None),
        (12, 10, true, Grade::Good, None),
        (12, 8, true, Grade::Inaccuracy, None),
        (12, 6, true, Grade::Mistake, None),
        (12, 2, true, Grade::Blunder, None),
        (2, 0, true, Grade::Mistake, Some((Greater, Equal))),
        (0, -2, true, Grade::Mistake, Some((Equal, Less))),
        (4, 0, false, Grade::Inaccuracy, None),
        (4, -2, false, Grade::Mistake, Some((Greater, Less))),
    ] {
        let verdict = verdict(best, played, exact);
        assert_eq!((verdict.grade, verdict.changed_result), (grade, changed_result));
        assert_eq!((verdict.cost, verdict.proven), (best.abs_diff(played), exact));
    }
}

#[test]
fn only_proof_can_put_another_move_above_the_tip() {
    assert_eq!(verdict(0, 8, false).best, Pit::ALL[0]);
    assert_eq!(verdict(0, 8, true).best, Pit::ALL[1]);
}

#[test]
fn proven_standings_and_costs_are_the_solvers() {
    let mut solver = Solver::default();
    let mut proven = 0;
    for review in (0..8).map(|seed| analysed(common::played_out(seed), Seats::TWO_PEOPLE)) {
        // The opening book also proves positions that would take the solver minutes.
        let is_quick = |ply: usize| review.game().position_at(ply).in_pits() <= 30;
        let checked = review.verdicts().filter(|(ply, _, it)| it.proven && is_quick(*ply));
        for (ply, side, verdict) in checked {
            let margins = solver.solve(review.game().position_at(ply), None).margins;
            let best = margins.iter().filter_map(|(_, margin)| *margin).max().unwrap();
            assert!(margins.contains(&(verdict.pit, Some(best - verdict.cost.cast_signed()))));
            let margin = if side == Side::South { best } else { -best };
            assert_eq!(
                review.standing_of(Side::South, ply),
                Some(Standing { margin, proven: true })
            );
            proven += 1;
        }
    }
    assert!(proven > 50, "{proven}");
}

#[test]
fn the_position_on_the_board_is_analysed_first() {
    let game = common::played_out(0);
    let wanted_at =
        |ply| Review::new(game.clone(), Seats::TWO_PEOPLE, ply).wanted().first().copied();
    assert_eq!(wanted_at(7), Some(game.position_at(7)));
    assert_eq!(wanted_at(usize::MAX), Some(game.start()));
}

#[test]
fn only_people_are_graded() {
    let game = common::played_out(1);
    let by_south = game.sowings().iter().filter(|sowing| sowing.side == Side::South).count();
    assert_eq!(analysed(game.clone(), Seats::against(Level::Easy)).verdicts().count(), by_south);
    let as_north = analysed(game.clone(), Seats::against(Level::Easy).flipped());
    assert_eq!(as_north.verdicts().count(), game.plies() - by_south);
    assert_eq!(analysed(game.clone(), Seats::TWO_PEOPLE).verdicts().count(), game.plies());
}

#[test]
fn a_retry_shows_the_tried_move_and_leaves_the_game_alone() {
    let game = common::played_out(0);
    let mut review = analysed(game.clone(), Seats::against(Level::Medium));
    let ply = review.mistakes().next().unwrap();
    let Verdict { best, pit: played, .. } = review.verdict(ply).unwrap();

    review.retry(ply);
    assert_eq!((review.mode(), review.shown()), (Mode::Retry, game.until(ply)));
    review.press(best);
    assert_eq!(review.mode(), Mode::Tried(best));
    assert_eq!(Ok(review.shown().position()), game.position_at(ply).play(best));

    review.show_line(best);
    assert_eq!(review.shown().sowings()[ply..], review.line(best));
    review.go_to(ply);
    review.press(played);
    assert_eq!(review.shown(), game.until(ply + 1));
    assert_eq!(review.game(), &game);
}

#[test]
fn a_proven_move_proves_the_next_standing_and_bounds_its_estimates() {
    let start = Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South);
    let analysis = |margins: [i8; 2], exact| {
        let value = |(pit, margin)| PitValue { pit, margin, exact, line: vec![pit] };
        let values = Pit::ALL[..2].iter().copied().zip(margins).map(value).collect();
        Analysis { best: Pit::ALL[1], values, positions: 1 }
    };
    // Pit 1 gives an extra move, and pit 2 does not.
    for (moves, exact, shown, standing) in [
        ("1", true, [4, 4], (4, true)),
        ("2", true, [-6, -6], (6, true)),
        ("2", false, [8, 0], (0, false)),
    ] {
        let game = Game::replay(start, moves).expect("legal");
        let known = [(start, analysis([4, 6], exact)), (game.position(), analysis([8, 0], false))];
        for order in [[0, 1], [1, 0]] {
            let mut review = Review::new(game.clone(), Seats::TWO_PEOPLE, 1);
            order.into_iter().for_each(|it| review.accept(known[it].0, known[it].1.clone()));
            let values = &review.analysis(1).expect("accepted").values;
            assert_eq!(Vec::from_iter(values.iter().map(|it| it.margin)), shown);
            let (margin, proven) = standing;
            assert_eq!(review.standing_of(Side::South, 1), Some(Standing { margin, proven }));
        }
    }
}
