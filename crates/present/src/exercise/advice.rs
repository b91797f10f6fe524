//! What the coach under the board says.

use kalaha_teach::{Exercise, Refutation, Status};
use kalaha_text::Lang;

use crate::{
    board::Mark,
    reasons::{fault, marks_after_move, merit},
    review::cost_sentence,
    words::{Narrator, pit_list, sentences},
};

/// The words that are an exercise's own.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    /// Said before the goal.
    pub idea: String,
    /// Said when it is solved, and followed by `achievement`.
    pub praise: &'static str,
    pub achievement: String,
}

/// One main sentence, with what leads up to it and what follows it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Its name in the stylesheet.
    pub tone: &'static str,
    pub before: String,
    pub main: String,
    pub after: String,
}

impl Advice {
    pub fn of(lang: Lang, exercise: &Exercise, script: Script) -> Self {
        let (text, goal) = (lang.text().exercise, exercise.goal());
        let narrator = Narrator::new(lang, exercise.seats());
        let task = match exercise.asks_for_best_move() {
            true => lang.text().mistakes.goal().into(),
            false => goal.sentence(lang),
        };
        let why = exercise.praise().zip(exercise.solution().moves().next());
        let why =
            why.map(|(praise, pit)| merit(narrator, exercise.solution().start(), pit, praise));
        let (tone, before, main, after) = match exercise.status() {
            Status::Open => {
                let found = exercise.moves_found();
                let before = if found > 0 { text.right_so_far(found) } else { script.idea };
                ("open", before, task, String::new())
            }
            Status::Wrong(wrong) => {
                let refuted = exercise.refutation().map(|it| refuted(narrator, exercise, &it));
                (
                    "wrong",
                    String::new(),
                    text.wrong().into(),
                    refuted.unwrap_or_else(|| goal.objection(lang, &wrong)),
                )
            }
            Status::Solved => (
                "right",
                String::new(),
                script.praise.into(),
                sentences([why, Some(script.achievement)]),
            ),
            Status::Revealed => {
                let sowings = exercise.solution().sowings().iter();
                let own = sowings.filter(|sowing| sowing.side == exercise.player());
                let pits = pit_list(lang, own.clone().map(|sowing| sowing.pit));
                ("open", task, text.solution(own.count(), pits), why.unwrap_or_default())
            }
        };
        Self { tone, before, main, after }
    }

    pub fn spoken(&self) -> String {
        [self.before.as_str(), &self.main, &self.after].join(" ").trim().to_owned()
    }
}

/// Why the move is wrong, and what it comes to.
fn refuted(narrator: Narrator, exercise: &Exercise, refutation: &Refutation) -> String {
    let (lang, text) = (narrator.lang, narrator.lang.text().exercise);
    let (total, margin) =
        (i16::from(exercise.solution().start().total()), i16::from(refutation.margin));
    let outcome = match margin {
        _ if exercise.asks_for_best_move() => cost_sentence(lang, &refutation.verdict),
        1.. => text.wrong_other().into(),
        _ if !refutation.verdict.proven => text.wrong_no_win().into(),
        0 => text.wrong_draws().into(),
        _ => text.wrong_loses((total + margin) / 2, (total - margin) / 2),
    };
    sentences([refutation.reason.map(|reason| fault(narrator, &reason)), Some(outcome)])
}

/// What the advice on a wrong move speaks of.
pub fn exercise_marks(exercise: &Exercise) -> Vec<Mark> {
    let reason = exercise.refutation().and_then(|it| it.reason);
    reason.map(|reason| marks_after_move(&reason, None)).unwrap_or_default()
}
