//! The offers to see what a move leads to.

use kalaha_rules::{Pit, Sowing, turns};
use kalaha_teach::Review;

use crate::words::{Narrator, pit_list, sentences};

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
        let score = sowings.first().zip(sowings.last()).map(|(first, last)| {
            let side = narrator.seats.lone_human().unwrap_or(first.side);
            let [own, theirs] = [side, side.opponent()].map(|side| last.after.store(side));
            match last.after.is_over() {
                true => text.story.score_at_end(own, theirs),
                false => text.story.score_then(own, theirs),
            }
        });
        let moves = review.point().is_none().then(|| line(narrator, &sowings) + ".");
        Self {
            label: if is_played { text.review.show_line(pit) } else { text.story.compare(pit) },
            detail: sentences([moves, score]),
        }
    }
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
