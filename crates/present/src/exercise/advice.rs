//! What the coach under the board says.

use kalaha_teach::{Exercise, Status};
use kalaha_text::Lang;

use crate::words::pit_list;

/// The words that are an exercise's own.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    /// Said before the goal.
    pub idea: &'static str,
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
        let (tone, before, main, after) = match exercise.status() {
            Status::Open => {
                let found = exercise.moves_found();
                let before = if found > 0 { text.right_so_far(found) } else { script.idea.into() };
                ("open", before, goal.sentence(lang), String::new())
            }
            Status::Wrong(wrong) => {
                ("wrong", String::new(), text.wrong().into(), goal.objection(lang, &wrong))
            }
            Status::Solved => ("right", String::new(), script.praise.into(), script.achievement),
            Status::Revealed => {
                let sowings = exercise.solution().sowings().iter();
                let own = sowings.filter(|sowing| sowing.side == exercise.player());
                let pits = pit_list(lang, own.clone().map(|sowing| sowing.pit));
                ("open", goal.sentence(lang), text.solution(own.count(), pits), String::new())
            }
        };
        Self { tone, before, main, after }
    }

    pub fn spoken(&self) -> String {
        [self.before.as_str(), &self.main, &self.after].join(" ").trim().to_owned()
    }
}
