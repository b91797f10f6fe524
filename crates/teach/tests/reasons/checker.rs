//! Whether a reason is true of its line, absent from the other, and large enough.

use kalaha_protocol::Analysis;
use kalaha_rules::Position;
use kalaha_teach::{Reason, ReasonKind::*};

use crate::board::{Board, Move, turns};

type Line = Vec<Vec<Move>>;

/// One side's sum in each of its turns, up to and including `last`.
fn each_turn(line: &Line, last: usize, amount: fn(&Move) -> u8) -> Vec<u8> {
    let own = line.iter().take(last + 1).skip(last % 2).step_by(2);
    own.map(|turn| turn.iter().map(amount).sum()).collect()
}

/// What the side with the even (0) or the odd (1) turns keeps at the end.
fn kept(line: &Line, parity: usize) -> Option<u8> {
    Some(line.last()?.last()?.kept?[(line.len() - 1 + parity) % 2])
}

fn is_forced(played: &Move) -> bool {
    played.before.moves().all(|any| any.across > 0)
}

/// The stones by which `reason` sets the lines apart, or `None` if it is untrue or in both.
pub fn difference(position: Position, analysis: &Analysis, reason: &Reason) -> Option<u8> {
    let [better, worse] = [reason.better, reason.worse]
        .map(|pit| turns(position, &analysis.value(pit).unwrap().line));
    let Reason { kind, turn, count, instead, .. } = *reason;
    let (line, other) =
        if kind.is_in_better_line() { (&better, &worse) } else { (&worse, &better) };
    let (event, first) = (*line.get(turn)?.get(reason.lead_in)?, worse[0][0]);
    if (event.before, event.pit) != (Board::of(reason.sowing.before), reason.sowing.pit.index()) {
        return None;
    }
    // All that the side could have done in this turn of the other line.
    let possible: Vec<(u8, u8)> = match turn {
        0 => vec![first.reach()],
        1 => {
            better.get(1).into_iter().flat_map(|it| it[0].before.moves()).map(Move::reach).collect()
        }
        _ => Vec::new(),
    };
    let (captured, again, across): (fn(&Move) -> u8, fn(&Move) -> u8, fn(&Move) -> u8) =
        (|it| it.captured, |it| it.again.into(), |it| it.across);
    let sum = |line, amount| each_turn(line, turn, amount).iter().sum::<u8>();

    let is_sides_turn = match kind {
        AllowsCapture | AllowsExtraMoves => turn == 1,
        MissesCapture | MissesExtraMoves | SpoilsExtraMove | SendsAcross | BreaksHeap
        | EmptiesSide => turn == 0,
        FillsEmptyPit => turn == 2,
        AllowsLaterCapture | AllowsSeveralCaptures | AllowsLaterExtraMoves | GetsFewerAcross => {
            turn > 1 && turn % 2 == 1
        }
        MissesLaterCapture
        | MissesSeveralCaptures
        | MissesLaterExtraMoves
        | KeepsSendingAcross
        | ForcedAcross => turn > 1 && turn % 2 == 0,
        MissesForcingAcross => turn % 2 == 1,
        RunsOut => turn > 0,
        FeedsOpponent | MissesHoard => true,
        _ => return None,
    };
    let has_its_cause = match kind {
        FillsEmptyPit => first.before.0[event.last] == 0 && first.after.0[event.last] > 0,
        SpoilsExtraMove => first.again && first.after.0[event.pit] > first.before.0[event.pit],
        BreaksHeap => {
            let stays = |it: &Move| it.after.0[first.pit] >= first.before.0[first.pit];
            first.before.0[first.pit] >= 5 && better.iter().step_by(2).flatten().all(stays)
        }
        FeedsOpponent => {
            first.before.0[7..13].iter().sum::<u8>() <= 4
                && first.across > 0
                && better[0].iter().all(|it| it.across == 0)
        }
        ForcedAcross | MissesForcingAcross => {
            let bowls = event.before.0;
            2 * (bowls[6] + bowls[13]) >= bowls.iter().sum()
        }
        _ => true,
    };
    // What the line has, and the most that the other has of the same.
    let (own, rival) = match kind {
        AllowsCapture | AllowsLaterCapture | MissesCapture | MissesLaterCapture | FillsEmptyPit => {
            let rivals =
                each_turn(other, turn, captured).into_iter().chain(possible.iter().map(|it| it.0));
            (event.captured, rivals.max().unwrap_or(0))
        }
        AllowsSeveralCaptures | MissesSeveralCaptures => {
            let times =
                each_turn(line, turn, captured).iter().filter(|stones| **stones > 0).count();
            (if times > 1 { sum(line, captured) } else { 0 }, sum(other, captured))
        }
        MissesExtraMoves
        | SpoilsExtraMove
        | MissesLaterExtraMoves
        | AllowsExtraMoves
        | AllowsLaterExtraMoves => {
            let rivals =
                each_turn(other, turn, again).into_iter().chain(possible.iter().map(|it| it.1));
            (line[turn].iter().map(again).sum(), rivals.max().unwrap_or(0))
        }
        SendsAcross | BreaksHeap => (event.across, sum(other, across)),
        KeepsSendingAcross | GetsFewerAcross => (sum(line, across), sum(other, across)),
        ForcedAcross | MissesForcingAcross => {
            let rivals = other.iter().take(turn + 1).skip(2 - turn % 2).step_by(2).flatten();
            let rival = rivals.filter(|it| is_forced(it)).map(across).max().unwrap_or(0);
            (if is_forced(&event) { event.across } else { 0 }, rival)
        }
        RunsOut | EmptiesSide => (kept(line, 1)?, kept(other, 1)?),
        FeedsOpponent | MissesHoard => (kept(line, 0)?, kept(other, 0)?),
        // The standard game has none of these.
        MissesHaul | MissesLaterHaul | MissesSeveralHauls | AllowsHaul | AllowsLaterHaul
        | AllowsSeveralHauls | MissesFinish | AllowsFinish => return None,
    };
    (is_sides_turn && has_its_cause && own == count && rival <= instead && instead < count)
        .then(|| own - rival)
}

/// A stone that changes hands moves the margin by two, and an extra move stores up to two stones.
pub fn most_swing(reason: &Reason, difference: u8) -> u16 {
    let is_about_extra_moves = reason.kind.slug().contains("extra-move");
    u16::from(difference) * if is_about_extra_moves { 4 } else { 2 }
}
