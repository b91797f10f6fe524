//! The list of a person's moves.

use kalaha_rules::Side;
use kalaha_teach::{Grade, Review, Verdict};
use kalaha_text::{Lang, fill};

use super::values::{grade_name, signed};
use crate::words::{Narrator, sentences};

/// The head of the list. It counts nothing until the whole game is analysed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    pub title: String,
    pub summary: String,
    pub first_mistake: Option<usize>,
}

impl Tally {
    pub fn of(narrator: Narrator, review: &Review, side: Side) -> Self {
        let text = narrator.lang.text().review;
        let own: Vec<_> = review.verdicts().filter(|(_, mover, _)| *mover == side).collect();
        let best = own.iter().filter(|(.., verdict)| verdict.grade <= Grade::Best).count();
        let mut mistakes = own.iter().filter(|(.., it)| it.is_mistake()).map(|(ply, ..)| *ply);
        let count = mistakes.clone().count();
        Self {
            title: narrator.whose(side).map_or(text.your_moves().into(), |it| text.whose_moves(it)),
            summary: match review.is_analysed() {
                true => sentences([
                    (count > 0).then(|| text.mistakes(count)),
                    Some(fill!(text.best_of(all = own.len(), best))),
                ]),
                false => text.analysing().into(),
            },
            first_mistake: mistakes.next().filter(|_| review.is_analysed()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MoveEntry {
    pub cost: Option<String>,
    pub grade: &'static str,
    pub is_decisive: bool,
}

impl MoveEntry {
    /// Without a `verdict`, the move is still to be analysed.
    pub fn of(lang: Lang, verdict: Option<Verdict>) -> Self {
        let cost = |it: Verdict| signed(0_i8.saturating_sub_unsigned(it.cost), it.proven);
        Self {
            cost: verdict.filter(|it| it.cost > 0).map(cost),
            grade: verdict.map_or("…", |it| grade_name(lang, it.grade)),
            is_decisive: verdict.is_some_and(|it| it.changed_result.is_some()),
        }
    }
}
