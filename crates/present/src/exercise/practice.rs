//! Today's practice: the daily puzzle, the mistakes that are due, and one lesson.

use kalaha_play::{MistakeBook, Progress, STUDIED_GAMES, StudiedGame};
use kalaha_teach::{Lesson, RuleOfThumb};
use kalaha_text::Lang;

use super::{collection::PuzzleHistory, lesson::lesson_title, mistakes::mistakes_summary};

/// Where a task leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Work {
    DailyPuzzle,
    /// The first that is due, if any is.
    Mistake(Option<u32>),
    Lesson(Lesson, usize),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Task {
    pub work: Work,
    pub label: &'static str,
    pub detail: String,
    pub is_done: bool,
}

/// The mistakes are left out until there are some.
pub fn todays_practice(lang: Lang, history: &PuzzleHistory, book: &MistakeBook) -> Vec<Task> {
    let (text, today) = (lang.text(), history.today);
    let daily = Task {
        work: Work::DailyPuzzle,
        label: text.puzzles.daily(),
        detail: history.streak_line(lang),
        is_done: history.progress.puzzle_days.contains(&today),
    };
    let due = book.due(today, None).next().map(|mistake| mistake.id());
    let mistakes = (!book.mistakes.is_empty()).then(|| Task {
        work: Work::Mistake(due),
        label: text.mistakes.practise(),
        detail: mistakes_summary(lang, book, today),
        is_done: due.is_none(),
    });
    [daily]
        .into_iter()
        .chain(mistakes)
        .chain([lesson(lang, &history.progress, book, today)])
        .collect()
}

/// The lesson for the rule that the player breaks most, or else the next one. Someone who has
/// played a game is past the rules.
fn lesson(lang: Lang, progress: &Progress, book: &MistakeBook, today: i32) -> Task {
    let text = lang.text().places;
    let latest = book.games.iter().take(STUDIED_GAMES);
    let broken = Vec::from_iter(latest.flat_map(StudiedGame::broken_rules));
    let is_open = |lesson: &Lesson| {
        let is_known = Lesson::RULES.contains(lesson) && !book.games.is_empty();
        !is_known && !progress.lessons.contains(lesson.slug())
    };
    let in_turn = |count: usize| today.rem_euclid(count as i32) as usize;
    let (lesson, detail) = match (RuleOfThumb::commonest(&broken), Lesson::all().find(is_open)) {
        (Some((rule, _)), _) => (Lesson::teaching(rule), text.lesson_forgotten()),
        (None, Some(lesson)) => (lesson, text.lesson_next()),
        (None, None) => (Lesson::THUMBS[in_turn(Lesson::THUMBS.len())], text.lesson_again()),
    };
    let is_new = |step: &usize| !progress.lessons.contains(&lesson.step_id(*step));
    let step = match is_open(&lesson) {
        true => 0,
        false => (lesson.last_step()..lesson.steps())
            .find(is_new)
            .unwrap_or_else(|| 1 + in_turn(lesson.steps() - 1)),
    };
    let label = lesson_title(lang, lesson);
    Task { work: Work::Lesson(lesson, step), label, detail: detail.into(), is_done: false }
}
