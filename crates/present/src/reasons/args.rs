//! The words that a reason's sentence is filled with.

use kalaha_rules::Side;
use kalaha_teach::Reason;
use kalaha_text::Lang;

use crate::words::{Narrator, stones};

pub(super) struct SentenceArgs {
    /// "du" and "computeren".
    pub mover: String,
    pub other: String,
    /// "dig" and "computeren".
    pub to_mover: String,
    pub to_other: String,
    /// The reason's count, as "7 kugler" and as "7 ekstra ture".
    pub stones: String,
    pub extra: String,
    /// "to ture senere".
    pub later: String,
    /// How many turns the side has up to the point, as "tre".
    pub turns: String,
}

impl SentenceArgs {
    pub fn of(narrator: Narrator, reason: &Reason) -> Self {
        let (lang, text, mover) = (narrator.lang, narrator.lang.text().faults, mover(reason));
        Self {
            mover: narrator.inline(mover),
            other: narrator.inline(mover.opponent()),
            to_mover: narrator.inline_object(mover),
            to_other: narrator.inline_object(mover.opponent()),
            stones: stones(lang, reason.count),
            extra: text.extra_moves(reason.count.into()),
            later: match reason.turn.div_ceil(2) {
                ..=1 => text.one_turn_later().into(),
                turns @ 2..=6 => text.later(spelled(lang, turns)),
                _ => text.much_later().into(),
            },
            turns: spelled(lang, reason.turn / 2 + 1),
        }
    }
}

/// The side whose move the reason is about.
pub(super) const fn mover(reason: &Reason) -> Side {
    if reason.turn.is_multiple_of(2) { reason.sowing.side } else { reason.sowing.side.opponent() }
}

/// Turns are spelled out, so that they are not taken for a pit or a count.
fn spelled(lang: Lang, number: usize) -> String {
    let word = lang.text().faults.numbers().split(' ').nth(number - 1);
    word.map_or_else(|| number.to_string(), str::to_owned)
}
