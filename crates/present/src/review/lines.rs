//! The offers to see what a move leads to.

use kalaha_rules::{Pit, Sowing, turns};
use kalaha_teach::Review;

use crate::words::{Narrator, pit_list, probably, sentences};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineOffer {
    pub label: String,
    pub detail: String,
}

impl LineOffer {
    /// A reason says what to look for, and needs only the score. Without one, the moves are named.
    pub fn of(narrator: Narrator, review: &Review, pit: Pit) -> Self {
        let (text, sowings) = (narrator.lang.text(), review.line(pit));
        let is_played = review.played().is_some_and(|played| played.pit == pit);
        let score = expected_score(narrator, review, pit);
        let moves = review.point().is_none().then(|| line(narrator, &sowings) + ".");
        Self {
            label: if is_played { text.review.show_line(pit) } else { text.story.compare(pit) },
            detail: sentences([moves, score]),
        }
    }
}

/// The final score after `pit`, with that of the person under review first.
fn expected_score(narrator: Narrator, review: &Review, pit: Pit) -> Option<String> {
    let (position, value) = (review.position(), review.analysis(review.ply())?.value(pit)?);
    let (total, mover) = (i16::from(position.total()), position.turn()?);
    let movers = (total + i16::from(value.margin)) / 2;
    let is_own = narrator.seats.lone_human().is_none_or(|side| side == mover);
    let own = if is_own { movers } else { total - movers };
    let probably = probably(narrator.lang, value.exact);
    Some(narrator.lang.text().story.best_play(own, probably, total - own))
}

/// "Dig: hul 3 og 6 → Computeren: hul 2"
pub fn line(narrator: Narrator, line: &[Sowing]) -> String {
    let lang = narrator.lang;
    let turns = turns(line).filter_map(|turn| {
        let (text, pits) = (lang.text().board, pit_list(lang, turn.iter().map(|it| it.pit)));
        let pits = if turn.len() == 1 { text.pit_label(pits) } else { text.pits_label(pits) };
        Some(format!("{}: {pits}", narrator.name(turn.first()?.side)).replacen(' ', "\u{a0}", 2))
    });
    turns.collect::<Vec<_>>().join(" → ")
}
