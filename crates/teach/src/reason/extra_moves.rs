//! Extra moves that one line has: the opponent's after the worse move, or the mover's after the
//! better.

use kalaha_rules::Sowing;

use super::{finding::Finding, kind::ReasonKind, lines::LinePair};
use crate::turn;

/// A chain of extra moves is harder to foresee than a capture.
const MOST_TURNS: usize = 6;

pub(super) fn find(lines: &LinePair) -> Vec<Finding> {
    (0..lines.reach.min(MOST_TURNS)).filter_map(|turn| in_turn(lines, turn)).collect()
}

fn in_turn(lines: &LinePair, turn: usize) -> Option<Finding> {
    let (line, other) = lines.for_gain_in(turn);
    let (sowing, count) = (*line.turn(turn).first()?, turn::extra_moves(line.turn(turn)));

    let earlier = (turn % 2..=turn).step_by(2).map(|turn| turn::extra_moves(other.turn(turn)));
    let possible = lines.other_ways(turn).into_iter().map(|way| turn::extra_moves(&way));
    let rival = earlier.chain(possible).max()?;
    // One extra move some turns on is too common to be the point of a line.
    let more = count.checked_sub(rival).filter(|more| *more > usize::from(turn > 1))?;
    // They must show in the stores, and not be paid back at once.
    let kept = (more as i32).min(lines.gap(turn + 2, |it| it.gives_extra_move().into()));
    // Each stores a stone. One that comes soon also gains a sowing, which can store another.
    let stones = (if turn > 3 { kept } else { 2 * kept }).min(lines.gap(turn + 2, Sowing::stored));

    let kind = match turn {
        0 if spoils(lines, &sowing) => ReasonKind::SpoilsExtraMove,
        0 => ReasonKind::MissesExtraMoves,
        1 => ReasonKind::AllowsExtraMoves,
        _ if sowing.side == lines.mover => ReasonKind::MissesLaterExtraMoves,
        _ => ReasonKind::AllowsLaterExtraMoves,
    };
    Some(Finding {
        kind,
        sowing,
        turn,
        count: count as u8,
        instead: rival as u8,
        swing: 2 * stones,
    })
}

/// Whether the worse move is an extra move too, but in the wrong order.
fn spoils(lines: &LinePair, ready: &Sowing) -> bool {
    let [first, ..] = lines.worse.turn(0) else { return false };
    first.gives_extra_move() && first.drops().any(|bowl| bowl == ready.source())
}
