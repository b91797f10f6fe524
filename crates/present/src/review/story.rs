//! The story that a review opens on.

use std::cmp::Ordering;

use kalaha_rules::Side;
use kalaha_teach::{Grade, HowLost, Review, RuleOfThumb, Standing, Story};
use kalaha_text::{Lang, fill};

use super::{
    explain::{Explanation, cost_sentence},
    values::{grade_name, outcome},
};
use crate::{
    reasons::rule_name,
    words::{Narrator, capitalised, sentences},
};

/// The heading, and the paragraphs under it.
pub(super) fn opening(narrator: Narrator, review: &Review, story: &Story) -> (String, Vec<String>) {
    let text = narrator.lang.text().story;
    let Some((heading, detail)) = how_it_went(narrator, review, story) else {
        return (outcome(narrator, review.game()), vec![text.waiting().into()]);
    };
    let focus = match story.focus {
        Some(ply) => focus(narrator, review, story, ply),
        None if review.is_analysed() => Some(text.no_mistakes().into()),
        None => Some(narrator.lang.text().review.analysing().into()),
    };
    (capitalised(&heading), [detail, focus].into_iter().flatten().collect())
}

/// Whether the opening rests on an estimate.
pub(super) fn is_estimate(review: &Review, story: &Story) -> bool {
    let is_account_proven = match story.how_lost {
        Some(HowLost::Turned { proven, .. } | HowLost::LostFromStart { proven }) => proven,
        Some(HowLost::GaveUpEarly(standing)) => standing.proven,
        Some(HowLost::Slipped { .. }) => false,
        None => true,
    };
    !is_account_proven
        || story.focus.and_then(|ply| review.verdict(ply)).is_some_and(|it| !it.proven)
}

fn how_it_went(
    narrator: Narrator,
    review: &Review,
    story: &Story,
) -> Option<(String, Option<String>)> {
    let (lang, text, end) = (narrator.lang, narrator.lang.text().story, review.game().position());
    let Some(winner) = review.game().winner() else {
        let missed = story.missed_win.and_then(|ply| {
            let name = narrator.inline(review.game().position_at(ply).turn()?);
            Some(fill!(text.missed_win(name, number = ply + 1)))
        });
        let plain = if end.is_over() { text.drawn() } else { lang.text().review.unfinished() };
        return review.is_analysed().then(|| (missed.unwrap_or(plain.into()), None));
    };
    let (name, loser) = (narrator.inline(winner), narrator.inline(winner.opponent()));
    Some(match (story.how_lost?, story.side == Some(winner)) {
        (HowLost::GaveUpEarly(Standing { margin: 0, .. }), _) => {
            (text.gave_up_early().into(), Some(text.gave_up_level(loser)))
        }
        (HowLost::GaveUpEarly(_), _) => {
            (text.gave_up_early().into(), Some(text.gave_up_winning(loser)))
        }
        (HowLost::Turned { ply, .. }, true) => {
            let detail = fill!(text.won_by_error(name = loser, number = ply + 1));
            (text.used_error(name), Some(capitalised(&detail)))
        }
        (HowLost::Slipped { .. }, true) => (text.won_slowly(name), None),
        (HowLost::LostFromStart { .. }, true) => (text.won_from_start(name), None),
        (HowLost::Turned { ply, .. }, false) => (text.turned(ply + 1), None),
        (HowLost::Slipped { ply }, false) => (
            text.slipped().into(),
            Some(fill!(text.slipped_detail(name = loser, number = ply + 1))),
        ),
        (HowLost::LostFromStart { .. }, false) => {
            let whom = narrator.inline_object(winner.opponent());
            (text.from_start().into(), Some(fill!(text.from_start_detail(other = name, whom))))
        }
    })
}

fn focus(narrator: Narrator, review: &Review, story: &Story, ply: usize) -> Option<String> {
    let (text, verdict) = (narrator.lang.text().story, review.verdict(ply)?);
    let (name, number) = (narrator.inline(review.game().position_at(ply).turn()?), ply + 1);
    let is_in_heading =
        [story.how_lost.and_then(HowLost::turning_ply), story.missed_win].contains(&Some(ply));
    let lead = match verdict.cost {
        0 => text.best_was(number),
        _ if is_in_heading => capitalised(&fill!(text.chose(name, pit = verdict.pit))),
        _ => fill!(text.costliest_was(name, number, pit = verdict.pit)),
    };
    let why = Explanation::of(narrator, review, ply, verdict.pit).map(|it| it.sentence);
    let let_off = let_off(narrator, review, ply);
    let better = match verdict.changed_result.filter(|_| let_off.is_none()) {
        Some((Ordering::Greater, Ordering::Less)) => Some(text.could_win(name)),
        Some((Ordering::Equal, _)) => Some(text.could_draw(name)),
        _ => None,
    };
    Some(sentences([Some(lead), why, better, let_off]))
}

/// Says that a losing move did not lose the game, if the mover was level again later.
fn let_off(narrator: Narrator, review: &Review, ply: usize) -> Option<String> {
    let (verdict, mover) = (review.verdict(ply)?, review.game().position_at(ply).turn()?);
    verdict.changed_result.filter(|(_, result)| result.is_lt())?;
    let mut later =
        (ply + 2..=review.game().plies()).filter_map(|ply| review.standing_of(mover, ply));
    let other = narrator.inline(mover.opponent());
    later.any(|it| it.margin >= 0).then(|| narrator.lang.text().story.let_off(other))
}

/// The rule to give advice on: the one that most of the mistakes broke, and of equally common ones
/// that of the move which the story begins with. A sentence names it.
pub fn rule_to_learn(lang: Lang, review: &Review) -> Option<(RuleOfThumb, String)> {
    let story = Story::of(review);
    let (commonest, times) = RuleOfThumb::commonest(&story.broken)?;
    let told = story.focus.and_then(|ply| review.reason(ply, review.verdict(ply)?.pit));
    let is_as_common =
        |rule: &RuleOfThumb| story.broken.iter().filter(|it| *it == rule).count() == times;
    let rule = told.map(|reason| reason.rule()).filter(is_as_common).unwrap_or(commonest);
    let (text, name) = (lang.text().thumbs, rule_name(lang, rule));
    Some((
        rule,
        if rule.stands_out(&story.broken) { text.most_needed(name) } else { text.needed(name) },
    ))
}

/// A move that the story mentions after the one that it begins with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moment {
    pub ply: usize,
    pub title: String,
    pub grade: Grade,
    pub label: &'static str,
    pub text: String,
}

/// The costliest moves, and then the best.
pub fn moments(narrator: Narrator, review: &Review) -> Vec<Moment> {
    let (story, lang, text) = (Story::of(review), narrator.lang, narrator.lang.text().story);
    let moment = |ply: usize| {
        let (verdict, side): (_, Side) =
            (review.verdict(ply)?, review.game().position_at(ply).turn()?);
        let why = Explanation::of(narrator, review, ply, verdict.pit).map(|it| it.sentence);
        Some(Moment {
            ply,
            title: match narrator.seats.lone_human() {
                Some(_) => fill!(text.moment(number = ply + 1, pit = verdict.pit)),
                None => fill!(text.moment_of(
                    name = narrator.subject(side),
                    number = ply + 1,
                    pit = verdict.pit
                )),
            },
            grade: verdict.grade,
            label: match verdict.grade {
                Grade::Best => text.best_moment(),
                Grade::Good => text.small_slip(),
                grade => grade_name(lang, grade),
            },
            text: sentences([why, (verdict.cost > 0).then(|| cost_sentence(lang, &verdict))]),
        })
    };
    let best = story.best.filter(|best| Some(*best) != story.focus);
    story.costliest.iter().copied().chain(best).filter_map(moment).collect()
}
