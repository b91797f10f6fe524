//! Why a move is good or bad, as the review and the `kalaha` command both say it.

use kalaha_rules::{Pit, Position};
use kalaha_teach::{Habit, Mode, Praise, Review, Verdict};
use kalaha_text::Lang;

use crate::{
    board::Mark,
    reasons::{fault, marks, marks_after_move, merit},
    words::{Narrator, stones},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explanation {
    pub sentence: String,
    /// The reason's slug. For a best move it is `only-move`, `wins` or `best`.
    pub kind: &'static str,
    /// What would have avoided a fault.
    pub habit: Option<Habit>,
}

impl Explanation {
    pub fn of(narrator: Narrator, review: &Review, ply: usize, pit: Pit) -> Option<Self> {
        if let Some(reason) = review.reason(ply, pit) {
            let (kind, habit) = (reason.kind.slug(), Some(reason.habit()));
            return Some(Self { sentence: fault(narrator, &reason).text, kind, habit });
        }
        let praise = review.praise(ply, pit)?;
        let kind = match praise {
            Praise::OnlyMove => "only-move",
            Praise::Wins => "wins",
            Praise::Over(_) => "best",
        };
        let sentence = merit(narrator, review.game().position_at(ply), pit, praise);
        Some(Self { sentence, kind, habit: None })
    }
}

/// The marks for the review's remark, on a board that has come as far as `shown`.
pub fn review_marks(review: &Review, shown: Position) -> Vec<Mark> {
    let (Some(point), Some(played)) = (review.point(), review.played()) else { return Vec::new() };
    let is_told =
        review.is_person(played.side) || review.judge(played.pit).is_some_and(|it| it.is_mistake());
    let pit_of_point = if point.kind.is_in_better_line() { point.better } else { point.worse };
    match review.mode() {
        Mode::Tried(_) => marks_after_move(&point, None),
        _ if !is_told => Vec::new(),
        Mode::Line(pit) => marks(&point, (pit == pit_of_point).then_some(shown)),
        _ => marks(&point, [played.pit, point.better].contains(&pit_of_point).then_some(shown)),
    }
}

/// "8 kugler", or "ca. 8 kugler".
pub(crate) fn cost(lang: Lang, verdict: &Verdict) -> String {
    let stones = stones(lang, verdict.cost);
    if verdict.proven { stones } else { lang.text().review.about(stones) }
}

pub(crate) fn cost_sentence(lang: Lang, verdict: &Verdict) -> String {
    lang.text().review.costs(cost(lang, verdict))
}
