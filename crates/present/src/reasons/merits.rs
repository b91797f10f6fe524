//! What is good about a best move, in few enough words for a tip.

use kalaha_rules::{Pit, Sowing};
use kalaha_teach::{Praise, Reason, ReasonKind};
use kalaha_text::{Lang, fill};

use super::thumbs::under_rule;
use crate::words::{self, Narrator};

pub fn merit(narrator: Narrator, pit: Pit, praise: &Praise) -> String {
    let text = narrator.lang.text().merits;
    match praise {
        Praise::OnlyMove => text.only_move(pit),
        Praise::Wins => text.wins(pit),
        Praise::Over(reason) => {
            under_rule(narrator.lang, reason.rule(), &what_it_does(narrator, reason))
        }
    }
}

/// A reader cannot follow a list of more moves than this.
const LONGEST_LISTED: usize = 4;

/// "hul 3", "hul 6 og så hul 3", "hul 6, 5, 6 og så hul 2".
pub(crate) fn turn_name(lang: Lang, pits: impl IntoIterator<Item = Pit>) -> String {
    let (text, mut pits) = (lang.text(), Vec::from_iter(pits.into_iter().map(|it| it.to_string())));
    let last = pits.pop().unwrap_or_default();
    match pits.is_empty() {
        true => text.board.pit_label(last),
        false => fill!(text.merits.turn(first = pits.join(", "), last)),
    }
}

pub(super) fn name_of(lang: Lang, turn: &[Sowing]) -> String {
    match turn.len() > LONGEST_LISTED {
        true => lang.text().merits.long_turn(turn[0].pit),
        false => turn_name(lang, turn.iter().map(|sowing| sowing.pit)),
    }
}

/// What the better turn of `reason` does.
pub(super) fn what_it_does(narrator: Narrator, reason: &Reason) -> String {
    let (lang, text, side) = (narrator.lang, narrator.lang.text().merits, reason.better[0].side);
    let (mover, other) = (narrator.inline(side), narrator.inline(side.opponent()));
    let (pit, turn) = (reason.better_pit(), name_of(lang, &reason.better));
    let (count, instead) = (usize::from(reason.count), usize::from(reason.instead));
    let [stones, fewer] = [reason.count, reason.instead].map(|it| words::stones(lang, it));
    match reason.kind {
        ReasonKind::EmptiesSide | ReasonKind::EmptiesOtherSide => text.keeps_playing(turn),
        ReasonKind::MissesFinish => fill!(text.finishes(mover, stones, turn)),
        ReasonKind::MissesCapture => match reason.better[..] {
            [_, last] => fill!(text.captures_after_extra(last = last.pit, pit, stones)),
            [_, ref between @ .., last] => {
                let extra = text.extra(1 + between.len());
                fill!(text.captures_after_chain(extra, last = last.pit, pit, stones))
            }
            _ => fill!(text.captures(pit, stones)),
        },
        ReasonKind::SpoilsExtraMove | ReasonKind::MissesExtraMoves => {
            fill!(text.extra_moves(count, pit))
        }
        ReasonKind::MissesHaul => fill!(text.hauls(pit, stones)),
        ReasonKind::AllowsFinish => fill!(text.avoids_finish(mover, other, stones, turn)),
        // A tip names no rival move, so it speaks only of a threat that is on the board already.
        ReasonKind::AllowsCapture => match reason.standing_threat() {
            Some(count) => {
                fill!(text.avoids_capture(mover, other, stones = words::stones(lang, count), turn))
            }
            None if instead == 0 => fill!(text.no_capture(other, turn)),
            None => fill!(text.small_capture(other, stones = fewer, turn)),
        },
        ReasonKind::AllowsExtraMoves if instead == 0 => fill!(text.no_extra_move(other, turn)),
        ReasonKind::AllowsExtraMoves => {
            fill!(text.few_extra_moves(extra = text.extra(instead), other, turn))
        }
        ReasonKind::AllowsHaul if instead == 0 => fill!(text.no_haul(other, turn)),
        ReasonKind::AllowsHaul => fill!(text.small_haul(other, stones = fewer, turn)),
        ReasonKind::FillsEmptyPit | ReasonKind::MissesLaterCapture => {
            let source = reason.sequel.first().map_or(pit, |threat| threat.pit);
            fill!(text.threatens(source, stones, turn))
        }
        ReasonKind::BreaksHeap => text.keeps_heap(pit),
        ReasonKind::FeedsOpponent | ReasonKind::MissesForcingAcross => match instead {
            0 => fill!(text.starves(other, turn, whom = narrator.inline_object(side))),
            count => fill!(text.leaves_few(count, other, turn)),
        },
        ReasonKind::SpendsWaitingMoves => {
            fill!(text.keeps_waiting_moves(count = instead, mover, turn))
        }
    }
}
