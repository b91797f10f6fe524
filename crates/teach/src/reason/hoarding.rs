//! Stones that are sown across, or kept at home until one side runs out.

use kalaha_rules::{HouseRule, Side, Sowing};

use super::{
    finding::{Finding, MOST_TURNS},
    kind::{Habit, ReasonKind},
    lines::{ExpectedLine, LinePair},
};
use crate::turn::{self, sent_across};

/// Fewer stones than this are no heap.
const HEAP: u8 = 5;
/// A side with no more stones than this is about to run out.
const STARVING: u8 = 4;
/// A later sowing must send this many across to be worth naming.
const NOTABLE: u8 = 3;

pub(super) fn find(lines: &LinePair) -> Vec<Finding> {
    let all = [
        fed(lines),
        sent(lines),
        ran_out(lines),
        hoarded(lines),
        forced(lines, 0),
        forced(lines, 1),
    ];
    let capped =
        |finding: Finding| Finding { swing: finding.swing.min(crossing(lines)), ..finding };
    all.into_iter().flatten().map(capped).collect()
}

/// Over the next turns the mover sends more across in the worse line, or the opponent in the
/// better.
pub(super) fn find_series(lines: &LinePair) -> Vec<Finding> {
    let until = |turn: usize| {
        let (other, line) = lines.for_gain_in(turn);
        let sent = |line: &ExpectedLine| -> u8 {
            line.turns().take(turn + 1).skip(turn % 2).step_by(2).flatten().map(sent_across).sum()
        };
        let sowing = *line.turn(turn).iter().rfind(|it| sent_across(it) > 0)?;
        let (count, instead) = (sent(line), sent(other));
        let swing = crossing(lines).min(2 * i32::from(count.checked_sub(instead)?));
        let kind = match sowing.side == lines.mover {
            true => ReasonKind::KeepsSendingAcross,
            false => ReasonKind::GetsFewerAcross,
        };
        Some(Finding { kind, sowing, turn, count, instead, swing })
    };
    (2..lines.reach.min(MOST_TURNS)).filter_map(until).collect()
}

/// Who gets the leftovers. Under house rules, the stones that cross the board do not bound that.
pub(super) fn find_ending(lines: &LinePair) -> Vec<Finding> {
    let (mut theirs, mut own) = (ran_out(lines), kept_to_the_end(lines));
    if lines.position.rules().has(HouseRule::Finisher) {
        theirs = theirs.map(|it| Finding { kind: ReasonKind::AllowsFinish, ..it });
        own = own.map(|it| Finding { kind: ReasonKind::MissesFinish, ..it });
    }
    theirs.into_iter().chain(own).collect()
}

/// What all the stones that cross the board do to the margin. No finding here can stand for more.
fn crossing(lines: &LinePair) -> i32 {
    -2 * lines.gap(usize::MAX, sent_across)
}

/// A stone that changes sides counts twice in the margin.
fn finding(kind: ReasonKind, (turn, sowing): (usize, Sowing), count: u8, instead: u8) -> Finding {
    let swing = 2 * i32::from(count - instead);
    Finding { kind, sowing, turn, count, instead, swing }
}

fn sent_in_turn(line: &ExpectedLine) -> u8 {
    line.turn(0).iter().map(sent_across).sum()
}

/// The worse move itself sends more across than the better move's whole turn.
fn sent(lines: &LinePair) -> Option<Finding> {
    let sowing = *lines.worse.turn(0).first()?;
    let count = sent_across(&sowing);
    let rival =
        Some(sent_in_turn(&lines.better)).filter(|rival| 2 * rival <= count && count > 0)?;
    let is_kept =
        lines.better.kept_by(lines.mover) >= Some(sowing.lifted())
            && lines.better.turns().flatten().all(|it| {
                it.source() != sowing.source() && it.captured_pit() != Some(sowing.source())
            });
    let is_heap = is_kept && sowing.lifted() >= HEAP;
    let kind = if is_heap { ReasonKind::BreaksHeap } else { ReasonKind::SendsAcross };
    Some(finding(kind, (0, sowing), count, rival))
}

/// The end of `line`, if `side` keeps more there than in `other`.
fn kept(
    kind: ReasonKind,
    side: Side,
    line: &ExpectedLine,
    other: &ExpectedLine,
) -> Option<Finding> {
    let (at, count) = (line.ending()?, line.kept_by(side)?);
    let rival = other.kept_by(side).filter(|rival| *rival < count && count > 1)?;
    Some(finding(kind, at, count, rival))
}

fn ran_out(lines: &LinePair) -> Option<Finding> {
    let is_at_once = lines.worse.ending()?.0 == 0;
    let kind = if is_at_once { ReasonKind::EmptiesSide } else { ReasonKind::RunsOut };
    kept(kind, lines.mover.opponent(), &lines.worse, &lines.better)
}

fn kept_to_the_end(lines: &LinePair) -> Option<Finding> {
    kept(ReasonKind::MissesHoard, lines.mover, &lines.better, &lines.worse)
}

fn hoarded(lines: &LinePair) -> Option<Finding> {
    kept_to_the_end(lines).filter(|_| !feeds(lines))
}

fn fed(lines: &LinePair) -> Option<Finding> {
    kept(ReasonKind::FeedsOpponent, lines.mover, &lines.better, &lines.worse)
        .filter(|_| feeds(lines))
}

fn feeds(lines: &LinePair) -> bool {
    lines.position.on_side(lines.mover.opponent()) <= STARVING
        && lines.worse.turn(0).first().is_some_and(|first| sent_across(first) > 0)
        && sent_in_turn(&lines.better) == 0
}

/// The largest sowing across that a side makes for lack of any other move: the opponent's in the
/// better line with `parity` 1, and the mover's in the worse with 0.
fn forced(lines: &LinePair, parity: usize) -> Option<Finding> {
    let (other, line) = lines.for_gain_in(parity);
    let largest = |line: &ExpectedLine| {
        let turns = line.turns().enumerate().take(lines.reach).skip(2 - parity).step_by(2);
        let sowings = turns.flat_map(|(index, turn)| turn.iter().map(move |it| (index, *it)));
        let forced = sowings.filter(|(_, sowing)| turn::must_send_across(sowing.before));
        forced.min_by_key(|(_, sowing): &(usize, Sowing)| std::cmp::Reverse(sent_across(sowing)))
    };
    let at = largest(line).filter(|(_, it)| Habit::Wait.applies_in(it.before))?;
    let count = Some(sent_across(&at.1)).filter(|count| *count >= NOTABLE)?;
    let rival =
        Some(largest(other).map_or(0, |(_, it)| sent_across(&it))).filter(|it| 2 * it <= count)?;
    let kind = if parity == 0 { ReasonKind::ForcedAcross } else { ReasonKind::MissesForcingAcross };
    Some(finding(kind, at, count, rival))
}
