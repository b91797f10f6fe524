//! What the coach under the board says.

use kalaha_teach::{Exercise, Praise, Reason, Refutation, Status};
use kalaha_text::{Lang, fill};

use super::goal::{goal_missed, goal_sentence};
use crate::{
    reasons::{fault, merit},
    review::cost_sentence,
    words::{Narrator, Sentence, pit_list},
};

/// The sentences that belong to one exercise.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Script {
    /// Said before the goal.
    pub idea: Sentence,
    /// Said when it is solved, and followed by `achievement`.
    pub praise: &'static str,
    pub achievement: Sentence,
}

/// One main sentence, with what leads up to it and what follows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    /// Its name in the stylesheet.
    pub tone: &'static str,
    pub before: Sentence,
    pub main: Sentence,
    pub after: Sentence,
}

impl Advice {
    pub fn of(lang: Lang, exercise: &Exercise, script: Script) -> Self {
        let (text, goal) = (lang.text().exercise, exercise.goal());
        let narrator = Narrator::new(lang, exercise.seats());
        let task = match exercise.asks_for_best_move() {
            true => lang.text().mistakes.goal().into(),
            false => goal_sentence(lang, goal),
        };
        let why = exercise.praise().zip(exercise.move_at_hand());
        let why =
            why.map(|(praise, it)| Sentence::naming([it.pit], merit(narrator, it.pit, &praise)));
        let even_better = exercise
            .even_better()
            .map(|pit| Sentence::naming([pit], lang.text().mistakes.even_better(pit)));
        let (tone, before, main, after) = match exercise.status() {
            Status::Open if exercise.is_example() => {
                // The later moves of an example only finish what its first reason has told.
                let why = why.filter(|_| exercise.moves_found() == 0);
                ("open", script.idea, why.unwrap_or(task), text.press_marked().into())
            }
            Status::Open if let Some(pit) = exercise.hint().filter(|_| exercise.is_helped()) => {
                let hint = why.unwrap_or_else(|| Sentence::naming([pit], text.hint(pit)));
                ("open", Sentence::default(), task, hint)
            }
            Status::Open => {
                let found = exercise.moves_found();
                let before = if found > 0 { text.right_so_far(found).into() } else { script.idea };
                ("open", before, task, Sentence::default())
            }
            Status::Wrong(wrong) => {
                let refuted = exercise.refutation().map(|it| refuted(narrator, exercise, &it));
                (
                    "wrong",
                    Sentence::default(),
                    text.wrong().into(),
                    refuted.unwrap_or_else(|| goal_missed(lang, goal, &wrong)),
                )
            }
            Status::Solved => (
                "right",
                Sentence::default(),
                script.praise.into(),
                why.unwrap_or_default()
                    .followed_by(even_better.unwrap_or_default())
                    .followed_by(script.achievement),
            ),
            Status::Revealed => {
                let sowings = exercise.solution().sowings().iter();
                let own = sowings.filter(|sowing| sowing.side == exercise.player());
                let own: Vec<_> = own.map(|sowing| sowing.pit).collect();
                let (count, pits) = (own.len(), pit_list(lang, own.clone()));
                (
                    "open",
                    task,
                    Sentence::naming(own, fill!(text.solution(count, pits))),
                    why.unwrap_or_default(),
                )
            }
        };
        Self { tone, before, main, after }
    }

    pub fn whole(&self) -> Sentence {
        self.before.clone().followed_by(self.main.clone()).followed_by(self.after.clone())
    }
}

/// Why the move is wrong, and what it comes to.
fn refuted(narrator: Narrator, exercise: &Exercise, refutation: &Refutation) -> Sentence {
    let (lang, text) = (narrator.lang, narrator.lang.text().exercise);
    let (total, margin) =
        (i16::from(exercise.solution().start().total()), i16::from(refutation.margin));
    let outcome = match margin {
        _ if exercise.asks_for_best_move() => cost_sentence(lang, &refutation.verdict),
        1.. => text.wrong_other().into(),
        _ if !refutation.verdict.proven => text.wrong_no_win().into(),
        0 => text.wrong_draws().into(),
        _ => fill!(text.wrong_loses(own = (total + margin) / 2, theirs = (total - margin) / 2)),
    };
    refutation
        .reason
        .as_ref()
        .map(|reason| fault(narrator, reason))
        .unwrap_or_default()
        .followed_by(outcome)
}

/// The reason that the advice gives, for the board to mark.
pub fn exercise_reason(exercise: &Exercise) -> Option<Reason> {
    match exercise.status() {
        Status::Wrong(_) => exercise.refutation()?.reason,
        Status::Open if exercise.is_example() && exercise.moves_found() > 0 => None,
        _ => exercise.praise().and_then(Praise::reason),
    }
}
