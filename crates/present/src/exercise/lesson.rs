use kalaha_play::Progress;
use kalaha_rules::Pit;
use kalaha_teach::{Lesson, RuleOfThumb};
use kalaha_text::{Lang, fill};

use super::advice::Script;
use crate::{
    reasons::{rule_idea, rule_name},
    words::Sentence,
};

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

/// "Regel 2 af 5", "Tommelfingerregel 3 af 8 · Eksempel".
pub fn lesson_place(lang: Lang, lesson: Lesson, step: usize) -> String {
    let text = lang.text().lessons;
    let among = |lessons: &[Lesson]| {
        Some((lessons.iter().position(|it| *it == lesson)? + 1, lessons.len()))
    };
    if let Some((number, all)) = among(&Lesson::THUMBS) {
        let part = match step {
            0 => text.example().into(),
            _ if step > lesson.last_step() => text.extra_exercise().into(),
            _ => fill!(text.exercise_of(all = lesson.last_step(), number = step)),
        };
        return format!("{} · {part}", fill!(text.thumb_of(all, number)));
    }
    match [&Lesson::RULES[..], &Lesson::TIPS, &Lesson::HOUSE_RULES].map(among) {
        [Some((number, all)), ..] => fill!(text.rule_of(all, number)),
        [_, Some((number, all)), _] => fill!(text.tip_of(all, number)),
        [.., Some((number, all))] => fill!(text.house_rule_of(all, number)),
        [None, None, None] => String::new(),
    }
}

/// The step that follows, unless the lesson ends here.
pub fn next_step(lesson: Lesson, step: usize) -> Option<usize> {
    Some(step + 1).filter(|next| step != lesson.last_step() && *next < lesson.steps())
}

/// `progress` is from before this lesson was solved.
pub fn lesson_script(lang: Lang, lesson: Lesson, step: usize, progress: &Progress) -> Script {
    let text = lang.text().lessons;
    let is_done = |rule: &Lesson| progress.lessons.contains(rule.slug());
    let completes_rules = Lesson::RULES.iter().all(|rule| *rule == lesson || is_done(rule))
        && (lesson == Lesson::End || Lesson::RULES.contains(&lesson) && !is_done(&lesson));
    let [_, idea, conclusion] = words(lang, lesson);
    let conclusion = if step == lesson.last_step() { conclusion } else { "" };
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
        Lesson::Hoard => [&[6], &[]],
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
    let thumb = |rule| [rule_name(lang, rule), rule_idea(lang, rule), text.thumb_done()];
    match lesson {
        Lesson::Sow => [text.sow_title(), text.sow_idea(), text.sow_done()],
        Lesson::Lap => [text.lap_title(), text.lap_idea(), text.lap_done()],
        Lesson::ExtraMove => [text.extra_title(), text.extra_idea(), text.extra_done()],
        Lesson::Capture => [text.capture_title(), text.capture_idea(), text.capture_done()],
        Lesson::End => [text.end_title(), text.end_idea(), text.end_done()],
        Lesson::Count => [text.count_title(), text.count_idea(), text.count_done()],
        Lesson::Order => thumb(RuleOfThumb::ExtraMoves),
        Lesson::Defend => thumb(RuleOfThumb::Guard),
        Lesson::Plan => [text.plan_title(), text.plan_idea(), text.plan_done()],
        Lesson::Prepare => thumb(RuleOfThumb::Capture),
        Lesson::Trap => thumb(RuleOfThumb::Trap),
        Lesson::Foresee => thumb(RuleOfThumb::Block),
        Lesson::Hoard => thumb(RuleOfThumb::Hoard),
        Lesson::Starve => thumb(RuleOfThumb::Starve),
        Lesson::Wait => thumb(RuleOfThumb::Wait),
        Lesson::Relay => [text.relay_title(), text.relay_idea(), text.relay_done()],
        Lesson::EmptyCapture => {
            [text.empty_capture_title(), text.empty_capture_idea(), text.empty_capture_done()]
        }
        Lesson::NoCapture => {
            [text.no_capture_title(), text.no_capture_idea(), text.no_capture_done()]
        }
        Lesson::Finisher => [text.finisher_title(), text.finisher_idea(), text.finisher_done()],
        Lesson::LateEnd => [text.late_end_title(), text.late_end_idea(), text.late_end_done()],
    }
}
