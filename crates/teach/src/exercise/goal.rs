//! What an exercise asks for, and why a move falls short of it.

use kalaha_rules::{Bowl, Departure, Pit, Sowing};
use kalaha_text::Lang;

use crate::turn;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Play this pit.
    Sow(Pit),
    /// Sow all the way round the board.
    Lap,
    /// Get so many extra moves in a row.
    ExtraMoves(usize),
    /// Capture so many stones in this turn.
    Capture(u8),
    /// End the turn so that the computer, which threatens to capture so many, can capture none.
    Defend(u8),
    /// Empty the player's side in this turn.
    EmptySide,
    /// Hand the turn over without emptying the player's side.
    KeepPlaying,
    Win,
}

impl Goal {
    pub fn sentence(self, lang: Lang) -> String {
        let text = lang.text().exercise;
        match self {
            Self::Sow(pit) => text.goal_sow(pit),
            Self::Lap => text.goal_lap().into(),
            Self::ExtraMoves(count) => text.goal_extra_moves(count),
            Self::Capture(1) => text.goal_capture_own().into(),
            Self::Capture(stones) => text.goal_capture(stones),
            Self::Defend(stones) => text.goal_defend(stones),
            Self::EmptySide => text.goal_empty_side().into(),
            Self::KeepPlaying => text.goal_keep_playing().into(),
            Self::Win => text.goal_win().into(),
        }
    }

    /// The play that shows what is wrong with a move, where the move alone does not.
    pub(super) fn refutation(self, wrong: &Sowing) -> Vec<Sowing> {
        // After an extra move, the rest of the turn that comes nearest to the goal.
        let rests = || turn::all(wrong.after).into_iter().filter(|_| wrong.gives_extra_move());
        let play = match self {
            Self::ExtraMoves(_) => rests().max_by_key(|rest| turn::extra_moves(rest)),
            Self::Capture(_) => rests().max_by_key(|rest| turn::captured(rest)),
            Self::Defend(_) => {
                let end = |rest: &[Sowing]| rest.last().unwrap_or(wrong).after;
                let rest =
                    rests().min_by_key(|it| turn::most_captured(end(it))).unwrap_or_default();
                turn::best_capture(end(&rest)).map(|capture| [rest, capture].concat())
            }
            Self::KeepPlaying => rests().next_back(),
            _ => None,
        };
        play.unwrap_or_default()
    }

    /// Why `wrong` does not reach the goal.
    pub fn objection(self, lang: Lang, wrong: &Sowing) -> String {
        let text = lang.text().exercise;
        let lifted = wrong.lifted().into();
        let refutation = self.refutation(wrong);
        match self {
            Self::Sow(_) => text.wrong_pit(wrong.pit),
            Self::Lap => text.wrong_lap(lifted),
            Self::KeepPlaying => {
                let end = refutation.last().unwrap_or(wrong).after;
                text.wrong_emptied(end.store(wrong.side), end.store(wrong.side.opponent()))
            }
            Self::Win => text.wrong_no_win().into(),
            Self::ExtraMoves(_) if wrong.gives_extra_move() => match turn::extra_moves(&refutation)
            {
                0 => text.wrong_last_of_chain().into(),
                more => text.wrong_short_chain(more),
            },
            Self::Capture(_) if wrong.gives_extra_move() => match turn::captured(&refutation) {
                0 => text.wrong_nothing_to_capture().into(),
                stones => text.wrong_less_to_capture(stones),
            },
            Self::Defend(_) if !refutation.is_empty() => {
                text.wrong_captured(turn::captured(&refutation[refutation.len() - 1..]))
            }
            _ if wrong.gives_extra_move() => text.wrong_extra_move().into(),
            _ if wrong.after.is_over() => text.wrong_game_over().into(),
            Self::ExtraMoves(_) if wrong.before.rules().has(Departure::Relay) => {
                text.wrong_relay().into()
            }
            Self::ExtraMoves(_) => {
                let steps = Pit::COUNT - wrong.pit.index();
                text.wrong_count(lifted, wrong.pit, steps)
            }
            Self::Capture(_) => why_not_captured(lang, wrong),
            Self::Defend(_) => text.wrong_other().into(),
            Self::EmptySide => text.wrong_stones_left().into(),
        }
    }
}

fn why_not_captured(lang: Lang, wrong: &Sowing) -> String {
    let text = lang.text().exercise;
    match (wrong.capture, wrong.last) {
        (Some(capture), _) => text.wrong_small_capture(capture.stones),
        (None, Bowl::Pit(side, pit)) if side == wrong.side => match wrong.after.count(wrong.last) {
            1 => text.wrong_nothing_opposite(pit),
            _ => text.wrong_not_empty(pit),
        },
        (None, _) => text.wrong_far_side().into(),
    }
}
