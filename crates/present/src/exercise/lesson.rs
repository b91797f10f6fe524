use kalaha_teach::Lesson;
use kalaha_text::Lang;

use super::advice::Script;

/// "Regel 2 af 5".
pub fn lesson_place(lang: Lang, lesson: Lesson) -> String {
    let text = lang.text().lessons;
    let number = |lessons: &[Lesson]| Some(lessons.iter().position(|it| *it == lesson)? + 1);
    (number(&Lesson::RULES).map(|rule| text.rule_of(Lesson::RULES.len(), rule)))
        .or_else(|| number(&Lesson::TIPS).map(|tip| text.tip_of(Lesson::TIPS.len(), tip)))
        .unwrap_or_default()
}

pub fn lesson_script(lang: Lang, lesson: Lesson) -> Script {
    Script {
        idea: lesson.idea(lang),
        praise: lang.text().lessons.solved(),
        achievement: lesson.conclusion(lang).into(),
    }
}
