//! What is good about a best move, in few enough words for a tip.

use kalaha_protocol::Analysis;
use kalaha_rules::{Bowl, Pit, Position, Seat, Seats, Side};
use kalaha_teach::{Praise, Reason, ReasonKind, turn};
use kalaha_text::fill;

use super::{args::SentenceArgs, marks::marks};
use crate::{board::Mark, words::Narrator};

/// Master's move, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tip {
    pub pit: Pit,
    pub line: String,
    pub marks: Vec<Mark>,
}

impl Tip {
    /// It speaks to the side that is to move, also where two people play.
    pub fn of(narrator: Narrator, position: Position, analysis: &Analysis) -> Self {
        let other = narrator.seats.computer().map_or(Seat::Scripted, Seat::Computer);
        let seats = Seats::person_at(position.turn().unwrap_or(Side::USUAL), other);
        let (said, marks) = Self::reason(Narrator::new(narrator.lang, seats), position, analysis);
        Self { pit: analysis.best, line: narrator.lang.text().reasons.tip(said), marks }
    }

    /// Why the best move is best, and what that speaks of on the board.
    pub(crate) fn reason(
        narrator: Narrator,
        position: Position,
        analysis: &Analysis,
    ) -> (String, Vec<Mark>) {
        let pit = analysis.best;
        let praise = Praise::of(position, analysis, pit);
        let said = match praise {
            Some(praise) => merit(narrator, position, pit, praise),
            None => without_reason(narrator, analysis),
        };
        // The path of a move that is not advised would only confuse.
        let is_shown = |reason: &Reason| reason.kind.is_in_better_line() && reason.turn == 0;
        let marks =
            praise.and_then(Praise::reason).map(|it| marks(&it, is_shown(&it).then_some(position)));
        (said, marks.unwrap_or_default())
    }
}

fn without_reason(narrator: Narrator, analysis: &Analysis) -> String {
    let (text, pit) = (narrator.lang.text(), analysis.best);
    let Some(value) = analysis.value(pit) else { return text.reasons.best(pit) };
    if analysis.values.iter().all(|other| other.margin == value.margin) {
        let is_proven = analysis.values.iter().all(|other| other.exact);
        fill!(
            text.merits
                .all_equal(pit, probably = if is_proven { "" } else { text.merits.probably() })
        )
    } else if value.exact && value.margin > 0 {
        fill!(text.reasons.proven_win(margin = value.margin, pit))
    } else {
        text.reasons.best(pit)
    }
}

pub fn merit(narrator: Narrator, position: Position, pit: Pit, praise: Praise) -> String {
    let text = narrator.lang.text().reasons;
    match praise {
        Praise::OnlyMove => text.only_move(pit),
        Praise::Wins => text.wins(pit),
        Praise::Over(reason) if is_threatened(position, &reason) => {
            // After an extra move, the rest of the turn may be what prevents it.
            if position.sow(pit).is_ok_and(|sowing| sowing.gives_extra_move()) {
                let SentenceArgs { mover, stones, .. } = SentenceArgs::of(narrator, &reason);
                fill!(narrator.lang.text().merits.prevents_after_extra(mover, pit, stones))
            } else {
                fill!(text.prevents_capture(pit, stones = reason.count))
            }
        }
        Praise::Over(reason) => over_rival(narrator, &reason),
    }
}

/// Whether the very capture that the rival allows is there already.
fn is_threatened(position: Position, reason: &Reason) -> bool {
    let threat = || turn::best_capture(position.passed()).and_then(|turn| turn.last()?.capture);
    reason.kind == ReasonKind::AllowsCapture && threat() == reason.sowing.capture
}

fn over_rival(narrator: Narrator, reason: &Reason) -> String {
    let (text, plain) = (narrator.lang.text().merits, narrator.lang.text().reasons);
    let SentenceArgs { mover, other, to_mover, to_other, stones, extra, later, turns } =
        SentenceArgs::of(narrator, reason);
    let (pit, worse, count) = (reason.better, reason.worse, reason.count);
    let probably = if reason.certain { "" } else { text.probably() };
    let avoids = |trouble: String| fill!(text.better_than(pit, trouble, worse));
    match (reason.kind, reason.sowing.last) {
        (ReasonKind::MissesCapture, _) if reason.lead_in == 0 => {
            fill!(plain.captures(pit, stones = count))
        }
        (ReasonKind::MissesCapture, _) => fill!(text.captures_after_extra(mover, pit, stones)),
        (ReasonKind::FillsEmptyPit, Bowl::Pit(_, empty)) => {
            fill!(text.keeps_pit_empty(empty, mover, pit, probably, stones))
        }
        (ReasonKind::MissesLaterCapture | ReasonKind::FillsEmptyPit, _) => {
            fill!(text.prepares_capture(later, pit, probably, stones))
        }
        (ReasonKind::MissesSeveralCaptures, _) => {
            fill!(text.prepares_captures(pit, probably, stones))
        }
        (ReasonKind::MissesExtraMoves | ReasonKind::SpoilsExtraMove, _) => {
            fill!(plain.extra_moves(count = count.into(), pit))
        }
        (ReasonKind::MissesLaterExtraMoves, _) => {
            fill!(text.prepares_extra_moves(extra, later, pit, probably))
        }
        (ReasonKind::SendsAcross, _) if reason.instead > 0 => {
            fill!(text.sends_fewer(pit, whom = to_other, worse))
        }
        (ReasonKind::SendsAcross, _) => {
            fill!(text.keeps_stones(number = count, pit, whom = to_other, worse))
        }
        (ReasonKind::BreaksHeap, _) => fill!(text.keeps_heap(mover, pit, probably, worse)),
        (ReasonKind::MissesForcingAcross, _) => {
            fill!(text.forces_across(other, pit, probably, stones, whom = to_mover))
        }
        (ReasonKind::GetsFewerAcross, _) => {
            fill!(text.gets_more_across(other, pit, whom = to_mover))
        }
        (ReasonKind::FeedsOpponent | ReasonKind::MissesHoard, _) => {
            fill!(text.starves(mover, pit, probably, stones, whom = to_other))
        }
        (ReasonKind::AllowsCapture, _) => avoids(fill!(text.is_captured(other, probably, stones))),
        (ReasonKind::AllowsLaterCapture | ReasonKind::AllowsSeveralCaptures, _) => {
            avoids(fill!(text.is_captured_later(other, probably, stones)))
        }
        (ReasonKind::AllowsExtraMoves, _) => {
            avoids(fill!(text.gives_extra_moves(extra, other, probably)))
        }
        (ReasonKind::AllowsLaterExtraMoves, _) => {
            avoids(fill!(text.gives_later_extra_moves(extra, other, probably)))
        }
        (ReasonKind::ForcedAcross | ReasonKind::KeepsSendingAcross, _) => {
            avoids(fill!(text.must_send_across(mover, probably, stones)))
        }
        (ReasonKind::RunsOut | ReasonKind::EmptiesSide, _) => {
            avoids(fill!(text.lets_run_out(mover, number = count, other, probably)))
        }
        (ReasonKind::MissesHaul, _) => fill!(text.hauls(pit, stones)),
        (ReasonKind::MissesLaterHaul, _) => fill!(text.prepares_haul(later, pit, probably, stones)),
        (ReasonKind::MissesSeveralHauls, _) => {
            fill!(text.prepares_hauls(number = turns, pit, probably, stones))
        }
        (ReasonKind::AllowsHaul, _) => avoids(fill!(text.gives_haul(other, probably, stones))),
        (ReasonKind::AllowsLaterHaul, _) => {
            avoids(fill!(text.gives_later_haul(other, probably, stones)))
        }
        (ReasonKind::AllowsSeveralHauls, _) => {
            avoids(fill!(text.gives_hauls(number = turns, other, probably, stones)))
        }
        (ReasonKind::MissesFinish, _) => fill!(text.finishes(mover, pit, probably, stones)),
        (ReasonKind::AllowsFinish, _) => {
            avoids(fill!(text.gives_finish(number = count, other, probably)))
        }
    }
}
