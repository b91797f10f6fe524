//! The offers to see what a move leads to.

use kalaha_rules::{Pit, Sowing, turns};
use kalaha_teach::Review;
use kalaha_text::fill;

use crate::words::{Narrator, pit_list, sentences};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineOffer {
    pub label: String,
    pub detail: String,
}

impl LineOffer {
    /// If there is a reason, it says what to look for, and the offer gives only the score.
    /// Otherwise it also lists the moves.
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

/// Who wins after `pit`, and by what.
fn expected_score(narrator: Narrator, review: &Review, pit: Pit) -> Option<String> {
    let (position, value) = (review.position(), review.analysis(review.ply())?.value(pit)?);
    let text = narrator.lang.text().story;
    let (total, mover) = (i16::from(position.total()), position.turn()?);
    let most = (total + i16::from(value.margin).abs()) / 2;
    let winner = narrator.inline(if value.margin > 0 { mover } else { mover.opponent() });
    Some(match value.margin {
        0 => text.best_play_draws().into(),
        _ => fill!(text.best_play_wins(most, name = winner, other = total - most)),
    })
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
