//! *House rules*: the four questions, what each variant is called, and its rules in words.

use kalaha_rules::{HouseRule, Rules, Variant};
use kalaha_text::{Lang, fill};

use crate::words::{capitalised, sentences};

/// One of the four switches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Sowing,
    Capture,
    End,
    Leftovers,
}

/// `None` is the standard game's.
pub type Answer = Option<HouseRule>;

impl Question {
    pub const ALL: [Self; 4] = [Self::Sowing, Self::Capture, Self::End, Self::Leftovers];

    pub const fn answers(self) -> &'static [Answer] {
        match self {
            Self::Sowing => &[None, Some(HouseRule::Relay)],
            Self::Capture => &[None, Some(HouseRule::EmptyCapture), Some(HouseRule::NoCapture)],
            Self::End => &[None, Some(HouseRule::LateEnd)],
            Self::Leftovers => &[None, Some(HouseRule::Finisher)],
        }
    }

    pub fn answer_in(self, rules: Rules) -> Answer {
        self.answers().iter().flatten().copied().find(|rule| rules.has(*rule))
    }

    /// `rules`, with this answered so.
    pub fn answered(self, answer: Answer, rules: Rules) -> Rules {
        let rules = self.answer_in(rules).map_or(rules, |earlier| rules.without(earlier));
        answer.map_or(rules, |rule| rules.with(rule))
    }

    /// Which figure in the guide shows `answer`, and which of its boards. Each rule has one,
    /// with the move, what the standard game makes of it, and what the rule does.
    pub fn board(self, answer: Answer) -> (usize, usize) {
        let pictured = answer.or(self.answers().last().copied().flatten());
        (pictured.map_or(0, |rule| rule as usize), 1 + usize::from(answer.is_some()))
    }

    pub fn text(self, lang: Lang) -> &'static str {
        let text = lang.text().house;
        match self {
            Self::Sowing => text.sowing_question(),
            Self::Capture => text.capture_question(),
            Self::End => text.end_question(),
            Self::Leftovers => text.leftovers_question(),
        }
    }

    pub fn label(self, lang: Lang, answer: Answer) -> &'static str {
        self.words(lang, answer)[0]
    }

    /// The whole rule.
    pub fn rule(self, lang: Lang, answer: Answer) -> &'static str {
        self.words(lang, answer)[1]
    }

    fn words(self, lang: Lang, answer: Answer) -> [&'static str; 2] {
        let text = lang.text().house;
        match (answer, self) {
            (None, Self::Sowing) => [text.one_lift_answer(), text.one_lift_rule()],
            (None, Self::Capture) => [text.capture_answer(), text.capture_rule()],
            (None, Self::End) => [text.early_end_answer(), text.early_end_rule()],
            (None, Self::Leftovers) => [text.owner_answer(), text.owner_rule()],
            (Some(HouseRule::Relay), _) => [text.relay_answer(), text.relay_rule()],
            (Some(HouseRule::EmptyCapture), _) => [text.empty_answer(), text.empty_rule()],
            (Some(HouseRule::NoCapture), _) => [text.no_capture_answer(), text.no_capture_rule()],
            (Some(HouseRule::Finisher), _) => [text.finisher_answer(), text.finisher_rule()],
            (Some(HouseRule::LateEnd), _) => [text.late_end_answer(), text.late_end_rule()],
        }
    }
}

/// `current` with other rules. *Mixed start* comes with relay, which needs it, and goes with it
/// unless the player `wants_mixed` anyway.
pub const fn with_rules(current: Variant, rules: Rules, wants_mixed: bool) -> Variant {
    let relays = rules.has(HouseRule::Relay);
    let is_same = relays == current.rules.has(HouseRule::Relay);
    Variant { rules, mixed: if is_same { current.mixed } else { relays || wants_mixed } }
}

/// What is said under the named sets: who plays `rules`, and what to beware of.
pub fn set_note(lang: Lang, rules: Rules) -> String {
    let text = lang.text().house;
    let is_late_end = rules == Rules::only(HouseRule::LateEnd);
    let unnamed = if is_late_end { text.late_end_detail() } else { text.own_detail() };
    let detail = named_set(lang, rules).map_or(unnamed, |(_, detail)| detail);
    sentences([Some(detail.into()), rules.has(HouseRule::Relay).then(|| text.relay_note().into())])
}

/// The name of one of [`Rules::NAMED`], and who plays it.
pub fn named_set(lang: Lang, rules: Rules) -> Option<(&'static str, &'static str)> {
    let text = lang.text().house;
    match rules {
        Rules::STANDARD => Some((text.standard(), text.standard_detail())),
        Rules::AVALANCHE => Some((text.avalanche(), text.avalanche_detail())),
        Rules::SWEDISH => Some((text.swedish(), text.swedish_detail())),
        Rules::SCHOLARLY => Some((text.scholarly(), text.scholarly_detail())),
        _ => None,
    }
}

/// The set's name, or else how it differs: "Lavine, blandet start", "Stafet, tom fangst".
pub fn variant_name(lang: Lang, Variant { rules, mixed }: Variant) -> String {
    let text = lang.text().house;
    let names =
        [text.relay(), text.empty_capture(), text.no_capture(), text.finisher(), text.late_end()];
    let mut parts: Vec<&str> = match named_set(lang, rules) {
        Some(_) if rules.is_standard() && mixed => Vec::new(),
        Some((name, _)) => vec![name],
        None => rules.house_rules().map(|rule| names[rule as usize]).collect(),
    };
    parts.extend(mixed.then(|| text.mixed()));
    capitalised(&parts.join(", "))
}

/// Names the rules of the game on the board, and those of the next if they differ.
pub fn now_and_next(lang: Lang, now: Variant, next: Variant) -> String {
    let [now, next] = [now, next].map(|variant| variant_name(lang, variant));
    if now == next { now } else { fill!(lang.text().house.now_and_next(next, now)) }
}

/// Every rule as it applies, and whether it departs from the standard game.
pub fn rules_in_words(lang: Lang, Variant { rules, mixed }: Variant) -> Vec<(&'static str, bool)> {
    let text = lang.text().house;
    let answered = Question::ALL.map(|question| {
        let answer = question.answer_in(rules);
        (question.rule(lang, answer), answer.is_some())
    });
    let start = mixed.then(|| (text.mixed_rule(), true));
    let basics = [(text.sowing_rule(), false), (text.extra_move_rule(), false)];
    start.into_iter().chain(basics).chain(answered).chain([(text.winner_rule(), false)]).collect()
}

/// What a player should know of the start that is chosen.
pub fn start_note(lang: Lang, Variant { rules, mixed }: Variant) -> String {
    let text = lang.text().house;
    match (rules.has(HouseRule::Relay), mixed) {
        (true, false) => text.relay_warning().into(),
        (true, true) => format!("{} {}", text.mixed_rule(), text.relay_mixed()),
        (false, true) => text.mixed_rule().into(),
        (false, false) => text.even_rule().into(),
    }
}
