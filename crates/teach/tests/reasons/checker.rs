//! Whether a reason is true of the board, and untrue of the other move.

use kalaha_rules::{Pit, Position, Sowing};
use kalaha_teach::{Reason, ReasonKind::*};

use crate::board::{Board, Move, turns};

/// The largest capture and the most extra moves of any turn from `board`.
fn reach(board: Board) -> (u8, u8) {
    board.moves().map(Move::reach).fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)))
}

fn waiting_moves(board: Board) -> u8 {
    board.moves().filter(|it| it.across == 0).count() as u8
}

fn threat(board: Board) -> u8 {
    board.moves().map(|it| it.captured).max().unwrap_or(0)
}

fn extra(turn: &[Move]) -> u8 {
    turn.iter().filter(|it| it.again).count() as u8
}

pub fn is_true(position: Position, reason: &Reason) -> bool {
    let played = |parts: &[&[Sowing]]| {
        turns(position, &Vec::<Pit>::from_iter(parts.concat().iter().map(|it| it.pit)))
    };
    let [better, worse] = [&reason.better, &reason.worse].map(|turn| played(&[turn]));
    let ([better], [worse]) = (&better[..], &worse[..]) else { return false };
    let (good, bad) = (*better.last().unwrap(), *worse.last().unwrap());
    // Nobody replies once the game is over.
    let left = |last: Move| if last.kept.is_some() { Board([0; 14]) } else { last.after };
    let reply = || played(&[&reason.worse, &reason.sequel]).pop().unwrap();
    let (count, instead) = match reason.kind {
        EmptiesSide if good.kept.is_none() => (bad.kept.map_or(0, |kept| kept[1]), 0),
        MissesCapture => (good.captured, worse[0].reach().0),
        SpoilsExtraMove if worse[0].after.0[better[0].pit] == worse[0].before.0[better[0].pit] => {
            return false;
        }
        SpoilsExtraMove | MissesExtraMoves => (extra(better), worse[0].reach().1),
        AllowsCapture => (reply().last().unwrap().captured, reach(left(good).turned()).0),
        AllowsExtraMoves => (extra(&reply()), reach(left(good).turned()).1),
        FillsEmptyPit | MissesLaterCapture => {
            (good.after.play(reason.sequel[0].pit.index()).captured, threat(left(bad)))
        }
        BreaksHeap if worse[0].pit == 5 && better.iter().all(|it| it.pit != 5) => {
            (worse[0].before.0[5], 0)
        }
        FeedsOpponent | MissesForcingAcross => {
            (waiting_moves(bad.after.turned()), waiting_moves(good.after.turned()))
        }
        SpendsWaitingMoves => (waiting_moves(bad.after), waiting_moves(good.after)),
        _ => return false,
    };
    let is_apart =
        if reason.kind == SpendsWaitingMoves { count < instead } else { count > instead };
    !good.again && !bad.again && is_apart && (count, instead) == (reason.count, reason.instead)
}
