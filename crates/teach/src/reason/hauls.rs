//! A *haul* is all that a side gets into its store in a turn, except the leftovers. Under house
//! rules it is often the point of a line.

use kalaha_rules::Sowing;

use super::{
    finding::{Finding, MOST_TURNS},
    kind::ReasonKind,
    lines::{ExpectedLine, LinePair},
};

pub(super) fn find(lines: &LinePair) -> Vec<Finding> {
    let kind = |turn: usize| match turn {
        0 => ReasonKind::MissesHaul,
        1 => ReasonKind::AllowsHaul,
        _ if turn.is_multiple_of(2) => ReasonKind::MissesLaterHaul,
        _ => ReasonKind::AllowsLaterHaul,
    };
    (0..lines.reach.min(MOST_TURNS))
        .filter_map(|turn| haul(lines, kind(turn), turn, turn))
        .collect()
}

pub(super) fn find_series(lines: &LinePair) -> Vec<Finding> {
    let kinds = [ReasonKind::MissesSeveralHauls, ReasonKind::AllowsSeveralHauls];
    let until = |turn: usize| haul(lines, kinds[turn % 2], turn % 2, turn);
    (2..lines.reach.min(MOST_TURNS)).filter_map(until).collect()
}

/// What one side stores in its turns from `first` to `turn`.
fn haul(lines: &LinePair, kind: ReasonKind, first: usize, turn: usize) -> Option<Finding> {
    let (line, other) = lines.for_gain_in(turn);
    let sum = |line: &ExpectedLine| -> u8 {
        (first..=turn).step_by(2).flat_map(|turn| line.turn(turn)).map(Sowing::stored).sum()
    };
    let (sowing, count, instead) = (*line.turn(turn).first()?, sum(line), sum(other));
    // One stone more some turns on is too common to be the point of a line.
    let more = count.checked_sub(instead).filter(|more| *more > u8::from(turn > 1))?;
    // A haul that is paid back at once explains nothing.
    let swing = 2 * i32::from(more).min(lines.gap(turn + 2, Sowing::stored));
    Some(Finding { kind, sowing, turn, count, instead, swing })
}
