//! What to do about a kind of mistake.

use kalaha_teach::Habit;
use kalaha_text::Lang;

/// The mistake that is made without the habit: "at overse en fangst".
pub fn lacking(lang: Lang, habit: Habit) -> &'static str {
    words(lang, habit)[0]
}

pub fn advice(lang: Lang, habit: Habit) -> &'static str {
    words(lang, habit)[1]
}

fn words(lang: Lang, habit: Habit) -> [&'static str; 2] {
    let text = lang.text().habits;
    match habit {
        Habit::ExtraMoves => [text.extra_moves(), text.extra_moves_advice()],
        Habit::Capture => [text.capture(), text.capture_advice()],
        Habit::Guard => [text.guard(), text.guard_advice()],
        Habit::Prepare => [text.prepare(), text.prepare_advice()],
        Habit::Trap => [text.trap(), text.trap_advice()],
        Habit::Foresee => [text.foresee(), text.foresee_advice()],
        Habit::Hoard => [text.hoard(), text.hoard_advice()],
        Habit::Starve => [text.starve(), text.starve_advice()],
        Habit::Relay => [text.relay(), text.relay_advice()],
        Habit::Finish => [text.finish(), text.finish_advice()],
        Habit::Wait => [text.wait(), text.wait_advice()],
    }
}
