//! Why a move is worse than the best, in one or two sentences.

use kalaha_rules::{Bowl, Pit};
use kalaha_teach::{Habit, Reason, ReasonKind};
use kalaha_text::fill;

use super::args::SentenceArgs;
use crate::words::{Narrator, Sentence, capitalised, probably, sentences, stones};

pub fn fault(narrator: Narrator, reason: &Reason) -> Sentence {
    let mut named_pits = Vec::new();
    let said = what_happens(narrator, reason, &mut |bowl| {
        if let Bowl::Pit(_, pit) = bowl {
            named_pits.push(pit);
        }
        narrator.inline_pit(bowl)
    });
    Sentence::naming(
        named_pits,
        capitalised(&sentences([Some(said), comparison(narrator, reason)])),
    )
}

/// `name` gives the words for each pit that the sentence names.
fn what_happens(
    narrator: Narrator,
    reason: &Reason,
    name: &mut dyn FnMut(Bowl) -> String,
) -> String {
    let (text, sowing, count) =
        (narrator.lang.text().faults, reason.sowing, usize::from(reason.count));
    let SentenceArgs { mover, other, to_mover, to_other, stones, extra, later, turns } =
        SentenceArgs::of(narrator, reason);
    let [probably, by_estimate] =
        [reason.certain, reason.proven].map(|is_sure| probably(narrator.lang, is_sure));
    let better = if reason.proven { "" } else { text.probably_better() };
    let (source, target) = (sowing.source(), sowing.captured_pit().unwrap_or(sowing.last));
    let lead_in = text.extra_moves(reason.lead_in);
    match reason.kind {
        ReasonKind::AllowsCapture if reason.certain && reason.lead_in > 0 => {
            fill!(text.captured_after_extra(extra = lead_in, other, pit = name(target), stones))
        }
        ReasonKind::AllowsCapture
            if reason.certain && usize::from(sowing.lifted()) > Pit::COUNT =>
        {
            fill!(text.open_to_lap(other, pit = name(target), source = name(source), stones))
        }
        ReasonKind::AllowsCapture if reason.certain => {
            fill!(text.open_to_capture(other, pit = name(target), stones))
        }
        ReasonKind::AllowsCapture | ReasonKind::AllowsLaterCapture => {
            fill!(text.captured_later(later, other, pit = name(target), probably, stones))
        }
        ReasonKind::AllowsSeveralCaptures => {
            fill!(text.captured_often(number = turns, other, probably, stones))
        }
        ReasonKind::MissesCapture if reason.lead_in > 0 => {
            fill!(text.misses_capture_after_extra(
                better,
                extra = lead_in,
                mover,
                pit = name(target),
                stones
            ))
        }
        ReasonKind::MissesCapture => {
            fill!(text.misses_capture(better, mover, pit = name(target), stones))
        }
        ReasonKind::MissesLaterCapture => {
            fill!(text.misses_later_capture(later, mover, pit = name(target), probably, stones))
        }
        ReasonKind::MissesSeveralCaptures => {
            fill!(text.misses_captures(mover, number = turns, probably, stones))
        }
        ReasonKind::FillsEmptyPit => {
            fill!(text.fills_empty_pit(mover, pit = name(sowing.last), probably, stones))
        }
        ReasonKind::MissesExtraMoves => fill!(text.misses_extra_moves(better, count, mover)),
        ReasonKind::SpoilsExtraMove => fill!(text.spoils_extra_move(better, number = count)),
        ReasonKind::MissesLaterExtraMoves => {
            fill!(text.misses_later_extra_moves(extra, later, mover, probably))
        }
        ReasonKind::AllowsExtraMoves => fill!(text.allows_extra_moves(extra, other, probably)),
        ReasonKind::AllowsLaterExtraMoves => {
            fill!(text.allows_later_extra_moves(extra, later, other, probably))
        }
        ReasonKind::SendsAcross => {
            fill!(text.sends_across(count, probably = by_estimate, whom = to_other))
        }
        ReasonKind::KeepsSendingAcross => {
            fill!(text.keeps_sending_across(
                mover,
                number = turns,
                probably,
                stones,
                whom = to_other
            ))
        }
        ReasonKind::GetsFewerAcross => {
            fill!(text.gets_fewer_across(number = turns, other, probably, stones, whom = to_mover))
        }
        ReasonKind::BreaksHeap => {
            fill!(text.breaks_heap(mover, pit = name(source), probably, stones, whom = to_other))
        }
        ReasonKind::ForcedAcross => {
            fill!(text.forced_across(
                later,
                mover,
                pit = name(source),
                probably,
                stones,
                whom = to_other
            ))
        }
        ReasonKind::MissesForcingAcross => {
            fill!(text.misses_forcing_across(other, probably, stones, whom = to_mover))
        }
        ReasonKind::FeedsOpponent => {
            fill!(text.feeds_opponent(mover, probably, stones, whom = to_other))
        }
        ReasonKind::MissesHoard => fill!(text.misses_hoard(mover, other, probably, stones)),
        ReasonKind::RunsOut => fill!(text.runs_out(mover, other, probably, stones)),
        ReasonKind::EmptiesSide => fill!(text.empties_side(mover, other, probably, stones)),
        ReasonKind::MissesHaul => fill!(text.misses_haul(better, mover, stones)),
        ReasonKind::MissesLaterHaul => {
            fill!(text.misses_later_haul(later, mover, probably, stones))
        }
        ReasonKind::MissesSeveralHauls => {
            fill!(text.misses_hauls(mover, number = turns, probably, stones))
        }
        ReasonKind::AllowsHaul => fill!(text.allows_haul(other, probably, stones)),
        ReasonKind::AllowsLaterHaul => {
            fill!(text.allows_later_haul(later, other, probably, stones))
        }
        ReasonKind::AllowsSeveralHauls => {
            fill!(text.allows_hauls(number = turns, other, probably, stones))
        }
        ReasonKind::MissesFinish => fill!(text.misses_finish(mover, probably, stones)),
        ReasonKind::AllowsFinish => fill!(text.allows_finish(other, probably, stones)),
    }
}

/// What the other line has of the same, where that is more than nothing and there is room to say
/// so. Only the answer to the better move has been tried in every way, so the rest is a forecast.
fn comparison(narrator: Narrator, reason: &Reason) -> Option<String> {
    let text = narrator.lang.text().faults;
    match (reason.kind, reason.instead) {
        (ReasonKind::AllowsExtraMoves, 0) => Some(text.avoidable().into()),
        (_, 0) => None,
        (ReasonKind::AllowsExtraMoves, instead) => Some(text.at_most_otherwise(instead)),
        (ReasonKind::MissesHaul, instead) if !worse_gives_extra_move(reason) => {
            Some(text.only_got(stones(narrator.lang, instead)))
        }
        (
            ReasonKind::AllowsSeveralCaptures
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
        (kind, instead) if kind.is_haul() || reason.habit() == Habit::Finish => {
            let instead = stones(narrator.lang, instead);
            Some(if kind.is_in_better_line() {
                text.only_now(instead)
            } else {
                text.only_otherwise(instead)
            })
        }
        _ => None,
    }
}

/// `reason` must be about the first sowing of the mover's own turn.
fn worse_gives_extra_move(reason: &Reason) -> bool {
    reason.sowing.before.sow(reason.worse).is_ok_and(|it| it.gives_extra_move())
}
