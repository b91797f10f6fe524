//! What the coach says of a mistake while the game goes on.

use std::cmp::Ordering;

use kalaha_play::Objection;
use kalaha_teach::Reason;

use crate::{reasons::fault_and_remedy, review::cost, words::Narrator};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    /// That it is the coach who speaks, and what the move costs.
    pub heading: String,
    pub line: String,
    /// Both for a screen reader, with what the player can do about it.
    pub spoken: String,
    pub reason: Reason,
}

impl Warning {
    pub fn of(narrator: Narrator, Objection { sowing, verdict, reason }: &Objection) -> Self {
        let (text, cost) = (narrator.lang.text().game, cost(narrator.lang, verdict));
        let heading = match verdict.changed_result {
            Some((Ordering::Greater, _)) if verdict.proven => text.coach_says_win(cost),
            _ => text.coach_says(cost),
        };
        let line = fault_and_remedy(narrator, reason).text;
        let spoken = match sowing.after.is_over() {
            true => text.coach_offer_at_end(format!("{heading} {line}")),
            false => text.coach_offer(format!("{heading} {line}")),
        };
        Self { heading, line, spoken, reason: reason.clone() }
    }
}
