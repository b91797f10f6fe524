//! Why a move is worse than the best.

use kalaha_rules::{Bowl, Pit};
use kalaha_teach::{Reason, ReasonKind, turn};
use kalaha_text::fill;

use super::{
    merits::{name_of, what_it_does},
    thumbs::under_rule,
};
use crate::words::{Narrator, Sentence, stones};

/// The rule and what goes wrong, for a player who is still looking for the better move.
pub fn fault(narrator: Narrator, reason: &Reason) -> Sentence {
    let Sentence { text, named_pits } = what_goes_wrong(narrator, reason);
    Sentence { text: under_rule(narrator.lang, reason.rule(), &text), named_pits }
}

/// The whole reason, which names the better pit too.
pub fn fault_and_remedy(narrator: Narrator, reason: &Reason) -> Sentence {
    let (lang, text) = (narrator.lang, narrator.lang.text().faults);
    let (turn, number) = (name_of(lang, &reason.better), reason.instead);
    let side = reason.worse[0].side;
    let (mover, other) = (narrator.inline(side), narrator.inline(side.opponent()));
    let remedy = match (reason.kind, number) {
        (ReasonKind::FeedsOpponent | ReasonKind::MissesForcingAcross, 0) => {
            fill!(text.none(other, turn))
        }
        (ReasonKind::FeedsOpponent | ReasonKind::MissesForcingAcross, _) => {
            fill!(text.only(number, other, turn))
        }
        (ReasonKind::SpendsWaitingMoves, _) => fill!(text.as_many_as(mover, number, turn)),
        (kind, 0) if kind.turn() == 1 => fill!(text.prevents(mover, turn)),
        (kind, _) if kind.turn() == 1 => fill!(text.at_most(number, turn)),
        _ => what_it_does(narrator, reason),
    };
    // What the better move does says all that the worse one missed.
    let says_more =
        !reason.kind.is_about_better_move() || reason.kind == ReasonKind::SpoilsExtraMove;
    let wrong = if says_more { what_goes_wrong(narrator, reason) } else { Sentence::default() };
    let Sentence { text, named_pits } =
        wrong.followed_by(Sentence::naming([reason.better_pit()], remedy));
    Sentence { text: under_rule(lang, reason.rule(), &text), named_pits }
}

fn what_goes_wrong(narrator: Narrator, reason: &Reason) -> Sentence {
    let (lang, text, worse) = (narrator.lang, narrator.lang.text().faults, reason.worse[0]);
    let (mover, other) = (narrator.inline(worse.side), narrator.inline(worse.side.opponent()));
    let (count, amount) = (usize::from(reason.count), stones(lang, reason.count));
    let mut named_pits = Vec::new();
    let is_one_move = reason.worse.len() == 1;
    let after = match is_one_move {
        true => text.afterwards().to_owned(),
        false => text.after_turn(name_of(lang, &reason.worse)),
    };
    let mut name = |bowl: Bowl| {
        if let Bowl::Pit(_, pit) = bowl {
            named_pits.push(pit);
        }
        narrator.inline_pit(bowl)
    };
    let (first, last) =
        (reason.sequel.first().unwrap_or(&worse), reason.sequel.last().unwrap_or(&worse));
    let target = last.captured_pit().unwrap_or(last.last);
    let said = match reason.kind {
        ReasonKind::EmptiesSide if reason.worse.iter().all(|it| it.sweep.is_none()) => {
            fill!(text.leaves_side_empty(other, stones = amount))
        }
        ReasonKind::EmptiesSide => fill!(text.empties_side(other, stones = amount)),
        ReasonKind::EmptiesOtherSide => fill!(text.empties_other_side(other, stones = amount)),
        ReasonKind::MissesFinish => text.misses_finish(mover),
        ReasonKind::MissesCapture => fill!(text.misses_capture(mover, stones = amount)),
        ReasonKind::SpoilsExtraMove => text.spoils_extra_move().into(),
        ReasonKind::MissesExtraMoves => fill!(text.misses_extra_moves(count, mover)),
        ReasonKind::MissesHaul => fill!(text.misses_haul(mover, stones = amount)),
        ReasonKind::AllowsFinish => fill!(text.allows_finish(after, other, stones = amount)),
        ReasonKind::AllowsCapture => {
            let (pit, stones) = (name(target), amount);
            let is_plain =
                is_one_move && last.lifts().count() == 1 && last.captured_pit().is_some();
            match reason.sequel.len() - 1 {
                0 if is_plain && usize::from(last.lifted()) > Pit::COUNT => {
                    fill!(text.open_to_lap(other, pit, source = name(last.source()), stones))
                }
                0 if is_plain => fill!(text.open_to_capture(other, pit, stones)),
                0 => fill!(text.captured_after(after, other, pit, stones)),
                extra => {
                    let extra = lang.text().merits.extra(extra);
                    fill!(text.captured_after_extra(after, extra, other, pit, stones))
                }
            }
        }
        ReasonKind::AllowsExtraMoves => {
            fill!(text.allows_extra_moves(after, count, pit = name(first.source())))
        }
        ReasonKind::AllowsHaul => fill!(text.allows_haul(after, other, stones = amount)),
        ReasonKind::FillsEmptyPit => text.fills_empty_pit(name(last.last)),
        ReasonKind::MissesLaterCapture => fill!(text.misses_trap(mover, stones = amount)),
        ReasonKind::BreaksHeap => {
            let (stones, whom) = (
                stones(lang, turn::sent_across(&worse)),
                narrator.inline_object(worse.side.opponent()),
            );
            fill!(text.breaks_heap(pit = name(worse.source()), stones, whom))
        }
        ReasonKind::FeedsOpponent | ReasonKind::MissesForcingAcross => {
            fill!(text.leaves_waiting_moves(after, count, other))
        }
        ReasonKind::SpendsWaitingMoves if count == 0 => fill!(text.no_waiting_moves(after, mover)),
        ReasonKind::SpendsWaitingMoves => fill!(text.few_waiting_moves(after, count, mover)),
    };
    let tells_what_follows =
        reason.kind.turn() == 1 || reason.kind == ReasonKind::SpendsWaitingMoves;
    if !is_one_move && tells_what_follows {
        named_pits.extend(reason.worse.iter().map(|it| it.pit));
    }
    Sentence::naming(named_pits, said)
}
