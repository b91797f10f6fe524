//! Why a move is worse than the best, in one or two sentences.

use kalaha_rules::Pit;
use kalaha_teach::{Reason, ReasonKind};

use super::{cast::Cast, house};
use crate::words::{Narrator, capitalised, probably, sentences};

pub fn fault(narrator: Narrator, reason: &Reason) -> String {
    capitalised(&match reason.house {
        Some(kind) => house::fault(narrator, reason, kind),
        None => sentences([Some(what_happens(narrator, reason)), comparison(narrator, reason)]),
    })
}

// The sentences take their placeholders in alphabetical order.
fn what_happens(narrator: Narrator, reason: &Reason) -> String {
    let (text, sowing, count) = (narrator.lang.text().faults, reason.sowing, reason.count.into());
    let Cast { mover, other, to_mover, to_other, stones, extra, later, turns } =
        Cast::of(narrator, reason);
    let probably = probably(narrator.lang, reason.proven);
    let better = if reason.proven { "" } else { text.probably_better() };
    let source = narrator.inline_pit(sowing.source());
    let pit = narrator.inline_pit(sowing.captured_pit().unwrap_or(sowing.last));
    let lead_in = text.extra_moves(reason.lead_in);
    match reason.kind {
        ReasonKind::AllowsCapture if reason.lead_in > 0 => {
            text.captured_after_extra(lead_in, other, pit, probably, stones)
        }
        ReasonKind::AllowsCapture if usize::from(sowing.lifted()) > Pit::COUNT => {
            text.open_to_lap(other, pit, probably, source, stones)
        }
        ReasonKind::AllowsCapture => text.open_to_capture(other, pit, probably, stones),
        ReasonKind::AllowsLaterCapture => text.captured_later(later, other, pit, probably, stones),
        ReasonKind::AllowsSeveralCaptures => text.captured_often(turns, other, probably, stones),
        ReasonKind::MissesCapture if reason.lead_in > 0 => {
            text.misses_capture_after_extra(better, lead_in, mover, pit, stones)
        }
        ReasonKind::MissesCapture => text.misses_capture(better, mover, pit, stones),
        ReasonKind::MissesLaterCapture => {
            text.misses_later_capture(later, mover, pit, probably, stones)
        }
        ReasonKind::MissesSeveralCaptures => text.misses_captures(mover, turns, probably, stones),
        ReasonKind::FillsEmptyPit => {
            text.fills_empty_pit(mover, narrator.inline_pit(sowing.last), probably, stones)
        }
        ReasonKind::MissesExtraMoves => text.misses_extra_moves(better, count, mover),
        ReasonKind::SpoilsExtraMove => text.spoils_extra_move(better, count),
        ReasonKind::MissesLaterExtraMoves => {
            text.misses_later_extra_moves(extra, later, mover, probably)
        }
        ReasonKind::AllowsExtraMoves => text.allows_extra_moves(extra, other, probably),
        ReasonKind::AllowsLaterExtraMoves => {
            text.allows_later_extra_moves(extra, later, other, probably)
        }
        ReasonKind::SendsAcross => text.sends_across(count, probably, to_other),
        ReasonKind::KeepsSendingAcross => {
            text.keeps_sending_across(mover, turns, probably, stones, to_other)
        }
        ReasonKind::GetsFewerAcross => {
            text.gets_fewer_across(turns, other, probably, stones, to_mover)
        }
        ReasonKind::BreaksHeap => text.breaks_heap(mover, source, probably, stones, to_other),
        ReasonKind::ForcedAcross => {
            text.forced_across(later, mover, source, probably, stones, to_other)
        }
        ReasonKind::MissesForcingAcross => {
            text.misses_forcing_across(other, probably, stones, to_mover)
        }
        ReasonKind::FeedsOpponent => text.feeds_opponent(mover, other, probably, stones),
        ReasonKind::MissesHoard => text.misses_hoard(mover, other, probably, stones),
        ReasonKind::RunsOut => text.runs_out(mover, other, probably, stones),
        ReasonKind::EmptiesSide => text.empties_side(mover, other, probably, stones),
    }
}

/// What the other line has of the same, where that is more than nothing and there is room to say so.
fn comparison(narrator: Narrator, reason: &Reason) -> Option<String> {
    let text = narrator.lang.text().faults;
    match (reason.kind, reason.instead) {
        (ReasonKind::AllowsExtraMoves, 0) => Some(text.avoidable().into()),
        (_, 0) => None,
        (
            ReasonKind::AllowsSeveralCaptures
            | ReasonKind::AllowsExtraMoves
            | ReasonKind::KeepsSendingAcross
            | ReasonKind::RunsOut
            | ReasonKind::EmptiesSide,
            instead,
        ) => Some(text.only_otherwise(instead)),
        (
            ReasonKind::MissesSeveralCaptures
            | ReasonKind::GetsFewerAcross
            | ReasonKind::MissesHoard,
            instead,
        ) => Some(text.only_now(instead)),
        _ => None,
    }
}
