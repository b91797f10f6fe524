//! What an exercise asks for, and why a move falls short of it.

use kalaha_rules::{Bowl, HouseRule, Pit, Sowing};
use kalaha_teach::{Goal, pattern, turn};
use kalaha_text::{Lang, fill};

use crate::words::Sentence;

pub fn goal_sentence(lang: Lang, goal: Goal) -> Sentence {
    let text = lang.text().exercise;
    match goal {
        Goal::Sow(pit) => Sentence::naming([pit], text.goal_sow(pit)),
        Goal::Lap => text.goal_lap().into(),
        Goal::ExtraMoves(count) => text.goal_extra_moves(count).into(),
        Goal::Capture(1) => text.goal_capture_own().into(),
        Goal::Capture(stones) => text.goal_capture(stones).into(),
        Goal::Defend(stones) => text.goal_defend(stones).into(),
        Goal::EmptySide => text.goal_empty_side().into(),
        Goal::KeepPlaying => text.goal_keep_playing().into(),
        Goal::Block => text.goal_block().into(),
        Goal::Threaten(stones) => text.goal_threaten(stones).into(),
        Goal::KeepWaitingMoves(count) => text.goal_keep_waiting(count).into(),
        Goal::LeaveWaitingMoves(0) => text.goal_leave_none().into(),
        Goal::LeaveWaitingMoves(count) => text.goal_leave_waiting(count).into(),
        Goal::Bank(stones) => Sentence::naming([Pit::ALL[5]], text.goal_bank(stones)),
        Goal::Win => text.goal_win().into(),
    }
}

/// Why `wrong` does not reach the goal.
pub fn goal_missed(lang: Lang, goal: Goal, wrong: &Sowing) -> Sentence {
    let text = lang.text().exercise;
    let lifted = wrong.lifted().into();
    let refutation = goal.refutation(wrong);
    match goal {
        Goal::Sow(_) => Sentence::naming([wrong.pit], text.wrong_pit(wrong.pit)),
        Goal::Lap => text.wrong_lap(lifted).into(),
        Goal::KeepPlaying => {
            let end = refutation.last().unwrap_or(wrong).after;
            fill!(text.wrong_emptied(
                own = end.store(wrong.side),
                theirs = end.store(wrong.side.opponent())
            ))
            .into()
        }
        Goal::Win => text.wrong_no_win().into(),
        Goal::Block => text.wrong_not_blocked().into(),
        Goal::Threaten(_) => match pattern::threatened(wrong.after.passed()) {
            0 => text.wrong_no_threat().into(),
            stones => text.wrong_small_threat(stones).into(),
        },
        Goal::KeepWaitingMoves(_) => {
            text.wrong_own_waiting(pattern::waiting_moves(wrong.after.passed()).count()).into()
        }
        Goal::LeaveWaitingMoves(_) => {
            text.wrong_their_waiting(pattern::waiting_moves(wrong.after).count()).into()
        }
        Goal::Bank(_) if wrong.source() == pattern::piggy_bank(wrong.side) => {
            text.wrong_bank_emptied().into()
        }
        Goal::Bank(_) => Sentence::naming([Pit::ALL[5]], text.wrong_bank()),
        Goal::ExtraMoves(_) if wrong.gives_extra_move() => match turn::extra_moves(&refutation) {
            0 => text.wrong_last_of_chain().into(),
            more => text.wrong_short_chain(more).into(),
        },
        Goal::Capture(_) if wrong.gives_extra_move() => match turn::captured(&refutation) {
            0 => text.wrong_nothing_to_capture().into(),
            stones => text.wrong_less_to_capture(stones).into(),
        },
        Goal::Defend(_) if !refutation.is_empty() => {
            text.wrong_captured(turn::captured(&refutation[refutation.len() - 1..])).into()
        }
        _ if wrong.gives_extra_move() => text.wrong_extra_move().into(),
        _ if wrong.after.is_over() => text.wrong_game_over().into(),
        Goal::ExtraMoves(_) if wrong.before.rules().has(HouseRule::Relay) => {
            text.wrong_relay().into()
        }
        Goal::ExtraMoves(_) => {
            let steps = Pit::COUNT - wrong.pit.index();
            Sentence::naming(
                [wrong.pit],
                fill!(text.wrong_count(count = lifted, pit = wrong.pit, steps)),
            )
        }
        Goal::Capture(_) => why_not_captured(lang, wrong),
        Goal::Defend(_) => text.wrong_other().into(),
        Goal::EmptySide => text.wrong_stones_left().into(),
    }
}

fn why_not_captured(lang: Lang, wrong: &Sowing) -> Sentence {
    let text = lang.text().exercise;
    match (wrong.capture, wrong.last) {
        (Some(capture), _) => text.wrong_small_capture(capture.stones).into(),
        (None, Bowl::Pit(side, pit)) if side == wrong.side => match wrong.after.count(wrong.last) {
            1 => Sentence::naming([pit], text.wrong_nothing_opposite(pit)),
            _ => Sentence::naming([pit], text.wrong_not_empty(pit)),
        },
        (None, _) => text.wrong_far_side().into(),
    }
}
