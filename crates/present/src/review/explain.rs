//! Why a move is good or bad, as the review and the `kalaha` command both say it.

use kalaha_rules::{Pit, Position};
use kalaha_teach::{Grade, Praise, Reason, Review, Verdict};
use kalaha_text::Lang;

use crate::{
    board::Mark,
    reasons::{fault_and_remedy, marks, merit},
    words::{Narrator, stones},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explanation {
    /// For a worse move, it names the better pit.
    pub sentence: String,
    /// The reason's slug, or `hard-to-see`. For a best move it is `only-move`, `wins` or `best`.
    pub kind: &'static str,
    /// Why the move is worse, if a rule of thumb tells.
    pub fault: Option<Reason>,
}

impl Explanation {
    pub fn of(narrator: Narrator, review: &Review, ply: usize, pit: Pit) -> Option<Self> {
        if let Some(reason) = review.reason(ply, pit) {
            let sentence = fault_and_remedy(narrator, &reason).text;
            return Some(Self { sentence, kind: reason.kind.slug(), fault: Some(reason) });
        }
        let (text, verdict) =
            (narrator.lang.text().faults, Verdict::of(review.analysis(ply)?, pit)?);
        let (sentence, kind) = match verdict.grade {
            Grade::Forced | Grade::Best => {
                let praise = review.praise(ply, pit)?;
                let kind = match praise {
                    Praise::OnlyMove => "only-move",
                    Praise::Wins => "wins",
                    Praise::Over(_) => "best",
                };
                (merit(narrator, pit, &praise), kind)
            }
            Grade::Good => (text.a_little_better(verdict.best), "hard-to-see"),
            _ => (text.hard_to_see(verdict.best), "hard-to-see"),
        };
        Some(Self { sentence, kind, fault: None })
    }
}

/// The marks for the review's remark, on a board that has come as far as `shown`.
pub fn review_marks(review: &Review, shown: Position) -> Vec<Mark> {
    let (Some(point), Some(played)) = (review.point(), review.played()) else { return Vec::new() };
    let is_told = review.is_retrying()
        || review.is_person(played.side)
        || review.judge(played.pit).is_some_and(|it| it.is_mistake());
    // While a try is still being sown, the marks would show the better move.
    let gives_away = review.is_retrying() && shown == review.position();
    if is_told && !gives_away { marks(&point, shown) } else { Vec::new() }
}

/// "8 kugler", or "ca. 8 kugler", where nothing else marks it as an estimate.
pub(crate) fn cost(lang: Lang, verdict: &Verdict) -> String {
    let stones = stones(lang, verdict.cost);
    if verdict.proven { stones } else { lang.text().review.about(stones) }
}

pub(crate) fn cost_sentence(lang: Lang, verdict: &Verdict) -> String {
    lang.text().review.costs(cost(lang, verdict))
}
