//! Short reasons for a verdict. Each is read off the lines of an analysis, and where none of the
//! simple ones holds there is no reason: the caller shows the line instead.

mod fault;
mod line;
mod merit;

use kalaha_protocol::{Analysis, PitValue};
use kalaha_rules::Position;
use kalaha_text::Lang;

pub use fault::Fault;
pub use merit::Merit;

/// The move that others are measured against. It is Mester's own, unless another is proven better.
pub(crate) fn best_value(analysis: &Analysis) -> Option<&PitValue> {
    let own = analysis.value(analysis.best)?;
    let proven = analysis.values.iter().filter(|value| own.exact && value.exact);
    Some(proven.fold(own, |best, value| if value.margin > best.margin { value } else { best }))
}

/// Mester's move and why, in one short line.
pub fn tip_line(lang: Lang, position: Position, analysis: &Analysis) -> String {
    let text = lang.text().reasons;
    let pit = analysis.best;
    text.tip(match (Merit::of(position, analysis, pit), analysis.value(pit)) {
        (Some(merit), _) => merit.sentence(lang, pit),
        (None, Some(value)) if value.exact && value.margin > 0 => {
            text.proven_win(value.margin, pit)
        }
        // An extra move is a merit, so the line's second move is the opponent's.
        (None, value) => match value.and_then(|value| value.line.get(1)) {
            Some(reply) => text.expects_reply(pit, reply),
            None => text.best(pit),
        },
    })
}
