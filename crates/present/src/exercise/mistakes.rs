//! *Your mistakes*: how things stand, and what is said of one mistake.

use kalaha_play::{KEPT_MISTAKES, Mistake, MistakeBook};
use kalaha_teach::{Exercise, RuleOfThumb, Status};
use kalaha_text::Lang;

use super::advice::Script;
use crate::words::{Sentence, sentences};

/// How many are due, or else why none is.
pub fn mistakes_summary(lang: Lang, book: &MistakeBook, today: i32) -> String {
    let text = lang.text().mistakes;
    let learned = book.mistakes.iter().filter(|mistake| mistake.is_learned()).count();
    let state = match book.mistakes.iter().filter_map(|it| it.days_to_wait(today)).min() {
        Some(0) => text.due(book.due(today, None).count()),
        Some(days) => text.none_due(days.unsigned_abs() as usize),
        None if learned > 0 => return text.all_learned().into(),
        None => text.none_yet().into(),
    };
    sentences([Some(state), (learned > 0).then(|| text.learned_count(learned))])
}

pub fn mistakes_limit(lang: Lang) -> String {
    lang.text().mistakes.limit(KEPT_MISTAKES)
}

/// The first that is due after the one with `id`. It never goes back, so that skipping comes to an
/// end.
pub fn next_mistake(
    book: &MistakeBook,
    id: u32,
    today: i32,
    rule: Option<RuleOfThumb>,
) -> Option<u32> {
    let due: Vec<u32> = book.due(today, rule).map(Mistake::id).collect();
    let later = book.mistakes.iter().map(Mistake::id).skip_while(|it| *it != id);
    later.skip(1).find(|it| due.contains(it))
}

pub fn mistake_exercise(mistake: &Mistake) -> Option<Exercise> {
    Exercise::of_best_move(mistake.position, mistake.analysis()?, mistake.played)
}

/// Whether the try was a solve or a miss. `None` until the player has done something.
pub fn outcome_of_try(exercise: &Exercise) -> Option<bool> {
    match exercise.status() {
        Status::Open if !exercise.is_helped() => None,
        status => Some(status == Status::Solved && !exercise.is_helped()),
    }
}

/// `mistake` is as it stands after the try.
pub fn mistake_script(lang: Lang, mistake: &Mistake, today: i32) -> Script {
    let text = lang.text().mistakes;
    Script {
        idea: Sentence::naming([mistake.played], text.idea(mistake.played)),
        praise: text.right(),
        achievement: match mistake.days_to_wait(today) {
            Some(days) => text.comes_back(days.unsigned_abs().max(1) as usize).into(),
            None => text.learned().into(),
        },
    }
}
