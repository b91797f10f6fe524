use kalaha_play::Progress;
use kalaha_teach::Lesson;
use kalaha_text::Lang;

use super::advice::Script;
use crate::words::sentences;

/// The first that is not done, or the very first when all are.
pub fn lesson_to_open(progress: &Progress) -> Lesson {
    Lesson::all().find(|lesson| !progress.lessons.contains(lesson.slug())).unwrap_or(Lesson::Sow)
}

/// "Regel 2 af 5".
pub fn lesson_place(lang: Lang, lesson: Lesson) -> String {
    let text = lang.text().lessons;
    let number = |lessons: &[Lesson]| Some(lessons.iter().position(|it| *it == lesson)? + 1);
    (number(&Lesson::RULES).map(|rule| text.rule_of(Lesson::RULES.len(), rule)))
        .or_else(|| number(&Lesson::TIPS).map(|tip| text.tip_of(Lesson::TIPS.len(), tip)))
        .unwrap_or_default()
}

/// `progress` is from before this lesson was solved.
pub fn lesson_script(lang: Lang, lesson: Lesson, progress: &Progress) -> Script {
    let text = lang.text().lessons;
    let is_done = |rule: &Lesson| progress.lessons.contains(rule.slug());
    let completes_rules = Lesson::RULES.iter().all(|rule| *rule == lesson || is_done(rule))
        && (lesson == Lesson::End || Lesson::RULES.contains(&lesson) && !is_done(&lesson));
    Script {
        idea: lesson.idea(lang),
        praise: text.solved(),
        achievement: sentences([
            Some(lesson.conclusion(lang).into()),
            completes_rules.then(|| text.all_rules_done().into()),
        ]),
    }
}
