//! A capture that one line has: the opponent's after the worse move, or the mover's after the
//! better.

use kalaha_rules::{Bowl, Sowing};

use super::{
    finding::{Finding, MOST_TURNS},
    kind::ReasonKind,
    lines::{ExpectedLine, LinePair},
};
use crate::turn;

pub(super) fn find(lines: &LinePair) -> Vec<Finding> {
    (0..lines.reach.min(MOST_TURNS)).filter_map(|turn| in_turn(lines, turn)).collect()
}

/// In the move's own turn, or the answer to it.
pub(super) fn find_at_once(lines: &LinePair) -> Vec<Finding> {
    (0..lines.reach.min(2)).filter_map(|turn| in_turn(lines, turn)).collect()
}

pub(super) fn find_series(lines: &LinePair) -> Vec<Finding> {
    (0..lines.reach.min(MOST_TURNS)).filter_map(|turn| series_until(lines, turn)).collect()
}

fn in_turn(lines: &LinePair, turn: usize) -> Option<Finding> {
    let (line, other) = lines.for_gain_in(turn);
    let sowing = *line.turn(turn).last()?;
    let count = sowing.capture?.stones;

    // The same side's captures in the other line, also one that only comes a turn later.
    let nearby = (turn % 2..=turn + 2).step_by(2).map(|turn| turn::captured(other.turn(turn)));
    let possible = lines.other_ways(turn).into_iter().map(|way| turn::captured(&way));
    let rival = nearby.chain(possible).max().filter(|rival| 2 * rival <= count)?;
    // A capture that is paid back at once explains nothing.
    let stones = i32::from(count - rival.max(1)).min(lines.gap(turn + 2, stones_taken));

    let kind = match turn {
        0 => ReasonKind::MissesCapture,
        1 => ReasonKind::AllowsCapture,
        2 if fills_landing_pit(lines, &sowing) => ReasonKind::FillsEmptyPit,
        _ if sowing.side == lines.mover => ReasonKind::MissesLaterCapture,
        _ => ReasonKind::AllowsLaterCapture,
    };
    Some(Finding { kind, sowing, turn, count, instead: rival, swing: 2 * stones })
}

/// Several captures by one side, of which the last is in `turn`.
fn series_until(lines: &LinePair, turn: usize) -> Option<Finding> {
    let (line, other) = lines.for_gain_in(turn);
    let sowing = *line.turn(turn).last().filter(|last| last.capture.is_some())?;
    let captures = |line: &ExpectedLine, last: usize| -> Vec<u8> {
        let sizes = (turn % 2..=last).step_by(2).map(|turn| turn::captured(line.turn(turn)));
        sizes.filter(|stones| *stones > 0).collect()
    };
    let series = Some(captures(line, turn)).filter(|series| series.len() > 1)?;
    let rival = captures(other, turn + 2);
    let (count, instead) = (series.iter().sum(), rival.iter().sum());
    let capturing_stones = series.len().saturating_sub(rival.len()) as i32;
    let stones = (i32::from(u8::checked_sub(count, instead)?) - capturing_stones)
        .min(lines.gap(turn + 2, stones_taken));
    let kind = match sowing.side == lines.mover {
        true => ReasonKind::MissesSeveralCaptures,
        false => ReasonKind::AllowsSeveralCaptures,
    };
    Some(Finding { kind, sowing, turn, count, instead, swing: 2 * stones })
}

/// The capturing stone was the captor's already.
fn stones_taken(sowing: &Sowing) -> u8 {
    sowing.capture.map_or(0, |capture| capture.stones - 1)
}

fn fills_landing_pit(lines: &LinePair, capture: &Sowing) -> bool {
    let is_filled = |bowl: Bowl| {
        let [first, ..] = lines.worse.turn(0) else { return false };
        first.before.count(bowl) == 0 && first.after.count(bowl) > 0
    };
    let stays_empty = |bowl| lines.better.turn(0).iter().all(|it| it.after.count(bowl) == 0);
    is_filled(capture.last) && stays_empty(capture.last)
}
