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
    pub marks: Vec<Mark>,
}

impl Warning {
    pub fn of(narrator: Narrator, Objection { sowing, verdict, reason }: &Objection) -> Self {
        let text = narrator.lang.text().game;
        let Some(reason) = reason else {
            return Self {
                line: text.costly_move(cost(narrator.lang, verdict)).into(),
                marks: Vec::new(),
            };
        };
        Self { line: fault(narrator, reason), marks: marks_after_move(reason, Some(sowing.after)) }
    }
}
