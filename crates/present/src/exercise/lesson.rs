use kalaha_play::Progress;
use kalaha_rules::Pit;
use kalaha_teach::Lesson;
use kalaha_text::{Lang, fill};

use super::advice::Script;
use crate::words::Sentence;

/// The first that is not done, or the very first when all are.
pub fn lesson_to_open(progress: &Progress) -> Lesson {
    Lesson::all().find(|lesson| !progress.lessons.contains(lesson.slug())).unwrap_or(Lesson::Sow)
}

/// How far the player has come, and which lesson is next.
pub fn lessons_summary(lang: Lang, progress: &Progress) -> String {
    let text = lang.text().places;
    let all = Lesson::all().count();
    match Lesson::all().filter(|lesson| progress.lessons.contains(lesson.slug())).count() {
        0 => text.lessons_new().into(),
        done if done == all => text.lessons_done().into(),
        done => {
            let lesson = lesson_title(lang, lesson_to_open(progress));
            fill!(text.lessons_next(all, done, lesson))
        }
    }
}

/// "Regel 2 af 5".
pub fn lesson_place(lang: Lang, lesson: Lesson) -> String {
    let text = lang.text().lessons;
    let number = |lessons: &[Lesson]| Some(lessons.iter().position(|it| *it == lesson)? + 1);
    (number(&Lesson::RULES)
        .map(|rule| fill!(text.rule_of(all = Lesson::RULES.len(), number = rule))))
    .or_else(|| {
        number(&Lesson::TIPS).map(|tip| fill!(text.tip_of(all = Lesson::TIPS.len(), number = tip)))
    })
    .or_else(|| {
        number(&Lesson::SLOW_THINGS)
            .map(|it| fill!(text.slow_thing_of(all = Lesson::SLOW_THINGS.len(), number = it)))
    })
    .or_else(|| {
        number(&Lesson::HOUSE_RULES)
            .map(|it| fill!(text.house_rule_of(all = Lesson::HOUSE_RULES.len(), number = it)))
    })
    .unwrap_or_default()
}

/// `progress` is from before this lesson was solved.
pub fn lesson_script(lang: Lang, lesson: Lesson, progress: &Progress) -> Script {
    let text = lang.text().lessons;
    let is_done = |rule: &Lesson| progress.lessons.contains(rule.slug());
    let completes_rules = Lesson::RULES.iter().all(|rule| *rule == lesson || is_done(rule))
        && (lesson == Lesson::End || Lesson::RULES.contains(&lesson) && !is_done(&lesson));
    let [_, idea, conclusion] = words(lang, lesson);
    let [in_idea, in_conclusion] = named_pits(lesson);
    let naming = |numbers: &[u8], text| {
        Sentence::naming(numbers.iter().filter_map(|it| Pit::from_number(*it)), text)
    };
    let closing = if completes_rules { text.all_rules_done() } else { "" };
    Script {
        idea: naming(in_idea, idea),
        praise: text.solved(),
        achievement: naming(in_conclusion, conclusion).followed_by(closing),
    }
}

/// The numbers of the pits that the lesson's idea names, and those that its conclusion names.
const fn named_pits(lesson: Lesson) -> [&'static [u8]; 2] {
    match lesson {
        Lesson::Count => [&[], &[1, 3]],
        Lesson::Prepare => [&[6, 5], &[5, 6]],
        Lesson::Trap => [&[], &[4, 3]],
        Lesson::NoCapture => [&[3, 5], &[]],
        _ => [&[], &[]],
    }
}

pub fn lesson_title(lang: Lang, lesson: Lesson) -> &'static str {
    let [title, ..] = words(lang, lesson);
    title
}

/// The title, the idea that is shown before the learner moves, and what the solution showed.
fn words(lang: Lang, lesson: Lesson) -> [&'static str; 3] {
    let text = lang.text().lessons;
    match lesson {
        Lesson::Sow => [text.sow_title(), text.sow_idea(), text.sow_done()],
        Lesson::Lap => [text.lap_title(), text.lap_idea(), text.lap_done()],
        Lesson::ExtraMove => [text.extra_title(), text.extra_idea(), text.extra_done()],
        Lesson::Capture => [text.capture_title(), text.capture_idea(), text.capture_done()],
        Lesson::End => [text.end_title(), text.end_idea(), text.end_done()],
        Lesson::Count => [text.count_title(), text.count_idea(), text.count_done()],
        Lesson::Order => [text.order_title(), text.order_idea(), text.order_done()],
        Lesson::Defend => [text.defend_title(), text.defend_idea(), text.defend_done()],
        Lesson::Plan => [text.plan_title(), text.plan_idea(), text.plan_done()],
        Lesson::Prepare => [text.prepare_title(), text.prepare_idea(), text.prepare_done()],
        Lesson::Trap => [text.trap_title(), text.trap_idea(), text.trap_done()],
        Lesson::Foresee => [text.foresee_title(), text.foresee_idea(), text.foresee_done()],
        Lesson::Hoard => [text.hoard_title(), text.hoard_idea(), text.hoard_done()],
        Lesson::Starve => [text.starve_title(), text.starve_idea(), text.starve_done()],
        Lesson::Wait => [text.wait_title(), text.wait_idea(), text.wait_done()],
        Lesson::Relay => [text.relay_title(), text.relay_idea(), text.relay_done()],
        Lesson::EmptyCapture => {
            [text.empty_capture_title(), text.empty_capture_idea(), text.empty_capture_done()]
        }
        Lesson::NoCapture => {
            [text.no_capture_title(), text.no_capture_idea(), text.no_capture_done()]
        }
        Lesson::Finisher => [text.finisher_title(), text.finisher_idea(), text.finisher_done()],
    }
}
