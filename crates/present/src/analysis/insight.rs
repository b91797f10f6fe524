//! What there is to say of a position that is being explored.

use kalaha_rules::{Game, Pit, turns};
use kalaha_teach::{Grade, Review};
use kalaha_text::fill;

use crate::{
    board::Mark,
    reasons::{Tip, marks},
    review::{Explanation, cost_sentence, grade_name, line, outcome, standing},
    words::{Narrator, sentences},
};

/// The turns of Master's line that are named.
const NAMED_TURNS: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Insight {
    pub heading: String,
    /// Who is ahead, the best move and why, and what was wrong with the last.
    pub paragraphs: Vec<String>,
    pub marks: Vec<Mark>,
    /// The play that Master expects, and its first turns in words.
    pub line: Option<(Vec<Pit>, String)>,
}

impl Insight {
    pub fn of(narrator: Narrator, review: &Review) -> Self {
        let (text, position) = (narrator.lang.text(), review.position());
        let paragraphs = Vec::from_iter(last_move(narrator, review));
        let Some(mover) = position.turn() else {
            return Self {
                heading: outcome(narrator, &review.shown()),
                paragraphs,
                ..Self::default()
            };
        };
        let heading = match narrator.is_you(mover) {
            true => text.analysis.your_move().into(),
            false => text.analysis.to_move(narrator.subject(mover)),
        };
        let Some(analysis) = review.analysis(review.ply()) else {
            return Self {
                heading,
                paragraphs: vec![text.review.analysing().into()],
                ..Self::default()
            };
        };
        let tip = Tip::told_by(narrator, position, analysis);
        let marks = tip.reason.map(|reason| marks(&reason, position)).unwrap_or_default();
        let said = [Some(tip.line), standing(narrator, review)];
        let expected =
            analysis.value(analysis.best).and_then(|it| Game::from_moves(position, &it.line).ok());
        let line = expected.map(|game| {
            let named: Vec<_> =
                turns(game.sowings()).take(NAMED_TURNS).flatten().copied().collect();
            (game.moves().collect(), line(narrator, &named))
        });
        Self {
            heading,
            paragraphs: said.into_iter().flatten().chain(paragraphs).collect(),
            marks,
            line,
        }
    }

    pub fn spoken(&self) -> String {
        format!("{}. {}", self.heading.trim_end_matches('!'), self.paragraphs.join(" "))
    }
}

fn last_move(narrator: Narrator, review: &Review) -> Option<String> {
    let (lang, ply) = (narrator.lang, review.ply().checked_sub(1)?);
    let verdict = review.verdict(ply).filter(|verdict| verdict.grade > Grade::Good)?;
    Some(sentences([
        Some(fill!(
            lang.text()
                .analysis
                .last_move(grade = grade_name(lang, verdict.grade), pit = verdict.pit)
        )),
        Explanation::of(narrator, review, ply, verdict.pit).map(|why| why.sentence),
        Some(cost_sentence(lang, &verdict)),
    ]))
}
