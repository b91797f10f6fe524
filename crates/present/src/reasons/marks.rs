//! The bowls that a reason speaks of.

use kalaha_rules::{Bowl, Position};
use kalaha_teach::{Habit, Reason, ReasonKind};

use crate::board::{Mark, MarkKind};

/// The marks for the threatened pit or the heap. They never reveal the better move.
pub fn targets(reason: &Reason) -> Vec<Mark> {
    let sowing = reason.sowing;
    match (reason.habit(), reason.kind) {
        (_, ReasonKind::FillsEmptyPit) => vec![Mark::new(sowing.last, MarkKind::Landing)],
        (
            _,
            ReasonKind::ForcedAcross
            | ReasonKind::MissesForcingAcross
            | ReasonKind::GetsFewerAcross,
        )
        | (Habit::Hoard, _) => vec![Mark::new(sowing.source(), MarkKind::Heap)],
        // These are about all the stones on a side, and no bowl stands out.
        (Habit::Starve | Habit::Wait | Habit::Finish, _) => Vec::new(),
        _ if reason.kind.is_haul() => vec![Mark::new(Bowl::Store(sowing.side), MarkKind::Landing)],
        _ if is_about_extra_moves(reason) => vec![Mark::new(sowing.last, MarkKind::Landing)],
        _ => sowing.captured_pit().map(|it| Mark::new(it, MarkKind::Victim)).into_iter().collect(),
    }
}

/// The marks for a board on which the worse move has been played. A pit of the better line that the
/// sentence does not name would mean nothing there.
pub fn marks_after_move(reason: &Reason, shown: Option<Position>) -> Vec<Mark> {
    match reason.kind {
        ReasonKind::MissesSeveralCaptures
        | ReasonKind::GetsFewerAcross
        | ReasonKind::MissesForcingAcross => Vec::new(),
        kind if kind.is_in_better_line() => targets(reason),
        _ => marks(reason, shown),
    }
}

/// The targets, and the path of the last stone where it can be counted out on the `shown` board.
pub fn marks(reason: &Reason, shown: Option<Position>) -> Vec<Mark> {
    let (sowing, mut marks) = (reason.sowing, targets(reason));
    let is_next = reason.turn <= 1 && reason.lead_in == 0;
    let can_be_counted = |shown: Position| {
        let is_same_sowing = shown.count(sowing.source()) == sowing.lifted();
        shown == sowing.before || is_next && is_same_sowing && sowing.lifts().count() == 1
    };
    if shown.is_some_and(can_be_counted)
        && !matches!(reason.habit(), Habit::Starve | Habit::Wait | Habit::Finish)
    {
        // A relay's whole path would mark every bowl.
        let path = sowing.drops().take(sowing.lifted().into());
        marks.extend(path.map(|bowl| Mark::new(bowl, MarkKind::Path)));
        marks.push(Mark::new(sowing.last, MarkKind::Landing));
    }
    marks
}

const fn is_about_extra_moves(reason: &Reason) -> bool {
    matches!(reason.sowing.last, Bowl::Store(_))
}
