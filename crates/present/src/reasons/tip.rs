//! Master's move, and why.

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position, Seat, Seats, Side};
use kalaha_teach::{Praise, Reason};
use kalaha_text::fill;

use super::merits::merit;
use crate::words::Narrator;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tip {
    pub pit: Pit,
    pub line: String,
    pub reason: Option<Reason>,
}

impl Tip {
    /// It speaks to the side that is to move, also where two people play.
    pub fn of(narrator: Narrator, position: Position, analysis: &Analysis) -> Self {
        let other = narrator.seats.computer().map_or(Seat::Scripted, Seat::Computer);
        let seats = Seats::person_at(position.turn().unwrap_or(Side::USUAL), other);
        let tip = Self::told_by(Narrator::new(narrator.lang, seats), position, analysis);
        Self { line: narrator.lang.text().merits.tip(tip.line), ..tip }
    }

    /// The same for someone who has not asked for a tip.
    pub(crate) fn told_by(narrator: Narrator, position: Position, analysis: &Analysis) -> Self {
        let pit = analysis.best;
        let praise = Praise::of(position, analysis, pit);
        let line = match &praise {
            Some(praise) => merit(narrator, pit, praise),
            None => without_reason(narrator, analysis),
        };
        Self { pit, line, reason: praise.and_then(Praise::reason) }
    }
}

fn without_reason(narrator: Narrator, analysis: &Analysis) -> String {
    let (text, pit) = (narrator.lang.text().merits, analysis.best);
    let Some(value) = analysis.value(pit).filter(|it| it.exact) else { return text.best(pit) };
    if analysis.is_proven() && analysis.values.iter().all(|other| other.margin == value.margin) {
        text.all_equal(pit)
    } else if value.margin > 0 {
        fill!(text.proven_win(margin = value.margin, pit))
    } else {
        text.best(pit)
    }
}
