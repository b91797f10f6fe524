//! What the coach says of a mistake while the game goes on.

use kalaha_play::Objection;

use crate::{
    board::Mark,
    reasons::{fault, marks_after_move},
    review::cost,
    words::{Narrator, Sentence},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    pub line: Sentence,
    /// The line for a screen reader, with what the player can do about it.
    pub spoken: String,
    pub marks: Vec<Mark>,
}

impl Warning {
    pub fn of(narrator: Narrator, Objection { sowing, verdict, reason }: &Objection) -> Self {
        let text = narrator.lang.text().game;
        let (line, marks) = match reason {
            Some(reason) => (fault(narrator, reason), marks_after_move(reason, Some(sowing.after))),
            None => (text.costly_move(cost(narrator.lang, verdict)).into(), Vec::new()),
        };
        let spoken = match sowing.after.is_over() {
            true => text.coach_offer_at_end(&line.text),
            false => text.coach_offer(&line.text),
        };
        Self { line, spoken, marks }
    }
}
