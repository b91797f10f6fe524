use kalaha_play::Progress;
use kalaha_teach::Topic;
use kalaha_text::Lang;

use super::advice::Script;
use crate::words::sentences;

/// The first that is not done, or the very first when all are.
pub fn lesson_to_open(progress: &Progress) -> Topic {
    Topic::all().find(|lesson| !progress.lessons.contains(lesson.slug())).unwrap_or(Topic::Sow)
}

/// "Regel 2 af 5".
pub fn lesson_place(lang: Lang, lesson: Topic) -> String {
    let text = lang.text().lessons;
    let number = |lessons: &[Topic]| Some(lessons.iter().position(|it| *it == lesson)? + 1);
    (number(&Topic::RULES).map(|rule| text.rule_of(Topic::RULES.len(), rule)))
        .or_else(|| number(&Topic::TIPS).map(|tip| text.tip_of(Topic::TIPS.len(), tip)))
        .or_else(|| {
            number(&Topic::SLOW_THINGS).map(|it| text.slow_thing_of(Topic::SLOW_THINGS.len(), it))
        })
        .or_else(|| {
            number(&Topic::HOUSE_RULES).map(|it| text.house_rule_of(Topic::HOUSE_RULES.len(), it))
        })
        .unwrap_or_default()
}

/// `progress` is from before this lesson was solved.
pub fn lesson_script(lang: Lang, lesson: Topic, progress: &Progress) -> Script {
    let text = lang.text().lessons;
    let is_done = |rule: &Topic| progress.lessons.contains(rule.slug());
    let completes_rules = Topic::RULES.iter().all(|rule| *rule == lesson || is_done(rule))
        && (lesson == Topic::End || Topic::RULES.contains(&lesson) && !is_done(&lesson));
    Script {
        idea: lesson.idea(lang).into(),
        praise: text.solved(),
        achievement: sentences([
            Some(lesson.conclusion(lang).into()),
            completes_rules.then(|| text.all_rules_done().into()),
        ]),
    }
}
