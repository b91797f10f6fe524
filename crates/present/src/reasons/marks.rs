//! The bowls that a reason speaks of.

use kalaha_rules::{Bowl, Pit, Position};
use kalaha_teach::{Habit, Reason, ReasonKind};

use crate::board::{Mark, MarkKind};

/// The stones in the pits, beyond those that are fought over, from which the end is in sight.
const NEAR_END: u8 = 10;

/// The marks for the threatened pit or the heap. They never reveal the better move.
pub fn targets(reason: &Reason) -> Vec<Mark> {
    let (sowing, heap) = (reason.sowing, |bowl| Mark::new(bowl, MarkKind::Heap));
    match (reason.habit(), reason.kind) {
        (_, ReasonKind::FillsEmptyPit) => vec![Mark::new(sowing.last, MarkKind::Landing)],
        (
            _,
            ReasonKind::ForcedAcross
            | ReasonKind::MissesForcingAcross
            | ReasonKind::GetsFewerAcross,
        )
        | (Habit::Hoard, _) => vec![heap(sowing.source())],
        (Habit::Starve | Habit::Wait | Habit::Finish, _) => {
            let pits = |side| Pit::ALL.map(|pit| Bowl::Pit(side, pit));
            let kept = sowing.swept_side().into_iter().flat_map(pits);
            kept.filter(|bowl| sowing.before.count(*bowl) > 0).map(heap).collect()
        }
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
        _ if matches!(reason.habit(), Habit::Starve | Habit::Wait | Habit::Finish) => Vec::new(),
        kind if kind.is_in_better_line() => targets(reason),
        _ => marks(reason, shown),
    }
}

/// The targets, and the path of the last stone where it can be counted out on the `shown` board.
pub fn marks(reason: &Reason, shown: Option<Position>) -> Vec<Mark> {
    let (sowing, mut marks) = (reason.sowing, targets(reason));
    // The stones that are kept at the end are marked only where most of them already lie.
    if let Some(sweep) = sowing.sweep.filter(|_| reason.habit() != Habit::Hoard) {
        let lying = |shown: Position| marks.iter().map(|it| shown.count(it.bowl)).sum::<u8>();
        let is_near =
            |shown: Position| shown.in_pits() <= 2 * sweep.stones + NEAR_END && lying(shown) > 0;
        let is_shown = shown.is_some_and(is_near);
        marks.retain(|it| it.kind != MarkKind::Heap || is_shown);
    }
    let is_next = reason.turn <= 1 && reason.lead_in == 0;
    let can_be_counted = |shown: Position| {
        let is_same_sowing = shown.count(sowing.source()) == sowing.lifted();
        shown == sowing.before || is_next && is_same_sowing && sowing.lifts().count() == 1
    };
    if shown.is_some_and(can_be_counted)
        && !matches!(reason.habit(), Habit::Starve | Habit::Wait | Habit::Finish)
    {
        marks.push(Mark::new(sowing.source(), MarkKind::Start));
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
