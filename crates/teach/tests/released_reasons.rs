//! Checks each claim of `Merit` and `Fault` against the rules, with none of the code that made the claim.

#![allow(deprecated)]

mod common;

use std::{collections::HashSet, mem::discriminant};

use kalaha_engine::Engine;
use kalaha_protocol::{Analysis, PitValue};
use kalaha_rules::{Game, Pit, Position, Sowing};
use kalaha_teach::{Fault, Merit, tip_line};
use kalaha_text::Lang;

const GAMES: u64 = 100;
const BUDGET: u64 = 20_000;
/// Two lines on a 320 px phone.
const LONGEST_TIP: usize = 64;

/// The largest capture and the most extra moves of any turn that starts with `first`.
fn reach(first: Sowing) -> (u8, usize) {
    if !first.gives_extra_move() {
        return (first.capture.map_or(0, |capture| capture.stones), 0);
    }
    let (stones, moves) = reach_from(first.after);
    (stones, moves + 1)
}

fn reach_from(position: Position) -> (u8, usize) {
    position.sowings().map(reach).fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)))
}

fn if_passing(position: Position) -> Position {
    let text = position.to_string();
    let other = position.turn().expect("a game in progress").opponent().letter();
    format!("{}{other}", &text[..text.len() - 1]).parse().expect("the same stones")
}

/// A pit's line, split where the turn passes, and padded with empty turns.
fn turns(position: Position, analysis: &Analysis, pit: Pit) -> Vec<Vec<Sowing>> {
    let line = &analysis.value(pit).expect("a legal move").line;
    let mut turns = vec![Vec::new(); line.len() + 3];
    let mut turn = 0;
    for sowing in Game::from_moves(position, line).expect("a legal line").sowings() {
        turns[turn].push(*sowing);
        turn += usize::from(!sowing.gives_extra_move());
    }
    turns
}

fn captures(turn: &[Sowing], stones: u8) -> bool {
    turn.last().and_then(|last| last.capture).is_some_and(|capture| capture.stones == stones)
}

fn opponent_keeps(turn: &[Sowing]) -> Option<u8> {
    let last = turn.last()?;
    last.sweep.filter(|sweep| sweep.side == last.side.opponent()).map(|sweep| sweep.stones)
}

fn merit_holds(merit: Merit, position: Position, analysis: &Analysis) -> bool {
    let line = turns(position, analysis, analysis.best);
    let first = line[0][0];
    match merit {
        Merit::OnlyMove => position.legal_moves().count() == 1,
        Merit::Wins => first.after.is_over() && first.after.lead(first.side) > 0,
        Merit::Captures(stones) => captures(&[first], stones),
        Merit::CapturesAfterExtraMove(stones) => {
            first.gives_extra_move() && captures(&line[0], stones)
        }
        Merit::ExtraMoves(moves) => {
            moves > 0 && line[0][..moves].iter().all(Sowing::gives_extra_move)
        }
        Merit::PreventsCapture(stones) => {
            reach_from(if_passing(position)).0 == stones && reach_from(first.after).0 < stones
        }
        Merit::PreparesCapture(stones) => captures(&line[2], stones),
        Merit::SpoilsExtraMove => {
            reach_from(if_passing(position)).1 > 0 && reach_from(first.after).1 == 0
        }
        Merit::KeepsPlaying => {
            let empties = |pit| opponent_keeps(&turns(position, analysis, pit)[0]).is_some();
            !first.after.is_over() && position.legal_moves().any(empties)
        }
    }
}

/// Whether a worse move's `line` does not have `merit` too.
fn is_lacking(merit: Merit, line: &[Vec<Sowing>]) -> bool {
    let (first, takes) =
        (line[0][0], |turn: &[Sowing], least| (least..=72).any(|n| captures(turn, n)));
    match merit {
        Merit::OnlyMove => false,
        Merit::Wins => !(first.after.is_over() && first.after.lead(first.side) > 0),
        Merit::Captures(stones) | Merit::CapturesAfterExtraMove(stones) => !takes(&line[0], stones),
        Merit::ExtraMoves(moves) => {
            line[0].iter().filter(|it| it.gives_extra_move()).count() < moves
        }
        Merit::PreventsCapture(stones) => takes(&line[1], stones),
        Merit::PreparesCapture(stones) => !takes(&line[2], stones),
        Merit::SpoilsExtraMove => line[1][0].gives_extra_move(),
        Merit::KeepsPlaying => opponent_keeps(&line[0]).is_some(),
    }
}

fn fault_holds(fault: Fault, position: Position, analysis: &Analysis, pit: Pit) -> bool {
    let line = turns(position, analysis, pit);
    let (most_stones, most_moves) = reach(line[0][0]);
    let margin = |pit| analysis.value(pit).map(|value| value.margin);
    let mut better = position.legal_moves().filter(|other| margin(*other) > margin(pit));
    better.any(|other| {
        let own = &turns(position, analysis, other)[0];
        let left_open = reach_from(own[own.len() - 1].after);
        let chain = own.iter().filter(|sowing| sowing.gives_extra_move()).count();
        match fault {
            Fault::EmptiesTooSoon(stones) => {
                opponent_keeps(&line[0]) == Some(stones) && opponent_keeps(own).is_none()
            }
            Fault::AllowsCapture(stones) => captures(&line[1], stones) && left_open.0 < stones,
            Fault::MissesCapture(stones) => captures(own, stones) && most_stones < stones,
            Fault::MissesExtraMove => chain > 0 && most_moves == 0,
            Fault::ShortensChain(moves) => chain == moves && (1..moves).contains(&most_moves),
            Fault::AllowsExtraMove => line[1][0].gives_extra_move() && left_open.1 == 0,
        }
    })
}

#[test]
fn every_reason_given_in_many_games_is_true() {
    let mut engine = Engine::new();
    let (mut merits, mut contrasts, mut faults) = (HashSet::new(), HashSet::new(), HashSet::new());
    for game in (0..GAMES).map(common::played_out) {
        for position in game.sowings().iter().map(|sowing| sowing.before) {
            let analysis = engine.analyse(position, BUDGET).unwrap();
            if let Some(merit) = Merit::of(position, &analysis, analysis.best) {
                assert!(merit_holds(merit, position, &analysis), "{merit:?} in {position}");
                merits.insert(discriminant(&merit));
            }
            for pit in position.legal_moves() {
                if let Some(fault) = Fault::of(position, &analysis, pit) {
                    let holds = fault_holds(fault, position, &analysis, pit);
                    assert!(holds, "{fault:?} of pit {pit} in {position}");
                    faults.insert(discriminant(&fault));
                }
            }
            let best = analysis.value(analysis.best).unwrap();
            for worse in analysis.values.iter().filter(|value| value.margin < best.margin) {
                if let Some(merit) = Merit::over(position, &analysis, best.pit, worse.pit) {
                    let line = turns(position, &analysis, worse.pit);
                    // Against a played move, the capture has the size that this move gives it.
                    let is_true = match merit {
                        Merit::PreventsCapture(stones) => {
                            let after = turns(position, &analysis, best.pit)[0][0].after;
                            captures(&line[1], stones) && reach_from(after).0 < stones
                        }
                        _ => merit_holds(merit, position, &analysis),
                    };
                    let holds = is_true && is_lacking(merit, &line);
                    assert!(holds, "{merit:?} over pit {} in {position}", worse.pit);
                    contrasts.insert(discriminant(&merit));
                }
            }
            for tip in Lang::ALL.map(|lang| tip_line(lang, position, &analysis)) {
                assert!(tip.chars().count() <= LONGEST_TIP, "{tip}");
                assert!(tip.contains(&format!(" {}", analysis.best)), "{tip}");
            }
        }
    }
    assert_eq!(
        (merits.len(), contrasts.len(), faults.len()),
        (9, 8, 6),
        "every kind of reason is met"
    );
}

#[test]
fn without_a_simple_reason_the_tip_gives_the_line() {
    let position = "1,1,1,0,0,0/20/1,1,1,1,1,0/20 s".parse().unwrap();
    let [first, second, ..] = Pit::ALL;
    let values = vec![
        PitValue { pit: first, margin: 2, exact: false, line: vec![first, second] },
        PitValue { pit: second, margin: 0, exact: false, line: vec![second, first] },
    ];
    let analysis = Analysis { best: first, values, positions: 1 };
    assert_eq!(Fault::of(position, &analysis, second), None);
    assert_eq!(
        tip_line(Lang::Da, position, &analysis),
        "Tip: Hul 1. Mester tror, at modstanderen svarer med hul 2."
    );
}
