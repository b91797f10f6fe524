//! What the rules of thumb are called, and what they say.

use kalaha_teach::RuleOfThumb;
use kalaha_text::Lang;

use crate::words::capitalised;

pub fn rule_name(lang: Lang, rule: RuleOfThumb) -> &'static str {
    words(lang, rule)[0]
}

pub fn rule_idea(lang: Lang, rule: RuleOfThumb) -> &'static str {
    words(lang, rule)[1]
}

/// Every reason begins with the name of its rule, so that the player comes to remember it.
pub(super) fn under_rule(lang: Lang, rule: RuleOfThumb, said: &str) -> String {
    format!("{} {}", lang.text().thumbs.motto(rule_name(lang, rule)), capitalised(said))
}

fn words(lang: Lang, rule: RuleOfThumb) -> [&'static str; 2] {
    let text = lang.text().thumbs;
    match rule {
        RuleOfThumb::ExtraMoves => [text.extra_moves(), text.extra_moves_idea()],
        RuleOfThumb::Capture => [text.capture(), text.capture_idea()],
        RuleOfThumb::Guard => [text.guard(), text.guard_idea()],
        RuleOfThumb::Block => [text.block(), text.block_idea()],
        RuleOfThumb::Trap => [text.trap(), text.trap_idea()],
        RuleOfThumb::Wait => [text.wait(), text.wait_idea()],
        RuleOfThumb::Starve => [text.starve(), text.starve_idea()],
        RuleOfThumb::Hoard => [text.hoard(), text.hoard_idea()],
    }
}
