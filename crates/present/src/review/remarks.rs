//! What there is to say about the move at hand, and what the player can do about it.

use std::cmp::Ordering;

use kalaha_rules::{Pit, Sowing};
use kalaha_teach::{Grade, Lesson, Mode, Review, Story, Verdict};
use kalaha_text::{Lang, fill};

use super::{
    explain::Explanation,
    story,
    values::{grade_name, outcome},
};
use crate::{
    reasons::fault,
    words::{Narrator, sentences, stones},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    /// Look for a better move here.
    Retry,
    TryAgain,
    ShowAnswer,
    NextMistake(usize),
    FirstMistake(usize),
    BackToGame,
    BackToStory,
}

impl Offer {
    pub fn label(self, lang: Lang) -> &'static str {
        let text = lang.text().review;
        match self {
            Self::Retry => text.retry(),
            Self::TryAgain => lang.text().exercise.try_again(),
            Self::ShowAnswer => text.show_answer(),
            Self::NextMistake(_) => text.next_mistake(),
            Self::FirstMistake(_) => text.retry_mistakes(),
            Self::BackToGame | Self::BackToStory => text.back_to_game(),
        }
    }

    pub const fn is_primary(self) -> bool {
        matches!(self, Self::Retry | Self::TryAgain | Self::FirstMistake(_))
    }

    pub fn accept(self, review: &mut Review) {
        match self {
            Self::Retry | Self::TryAgain => review.retry(review.ply()),
            Self::NextMistake(ply) | Self::FirstMistake(ply) => review.retry(ply),
            Self::ShowAnswer => review.show_answer(),
            Self::BackToGame => review.go_to(review.ply()),
            Self::BackToStory => review.tell_story(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Remarks {
    pub heading: String,
    pub grade: Option<Grade>,
    pub paragraphs: Vec<String>,
    /// Whether any of it rests on an estimate. One mark says so, and the sentences do not.
    pub is_estimate: bool,
    /// The lesson that would have avoided the fault.
    pub lesson: Option<Lesson>,
    /// The pits whose expected lines can be played: the move, and then the better one.
    pub lines: Vec<Pit>,
    /// The first is the main one.
    pub offers: Vec<Offer>,
    /// Whether to offer a game from the position on the board.
    pub offers_play_on: bool,
}

impl Remarks {
    pub fn of(narrator: Narrator, review: &Review) -> Self {
        let text = narrator.lang.text().review;
        let next_mistake = review.next_mistake().map(Offer::NextMistake);
        match (review.mode(), review.played()) {
            _ if review.is_story() => Self::on_story(narrator, review),
            (Mode::Tried(pit), _) => Self::on_attempt(narrator, review, pit, next_mistake),
            (Mode::Retry, played) => Self {
                heading: text.find_better().into(),
                paragraphs: vec![sentences([
                    review
                        .mistake_number()
                        .map(|(number, all)| fill!(text.mistake_number(all, number))),
                    played.map(|it| text.in_the_game(it.pit)),
                ])],
                offers: [Some(Offer::ShowAnswer), next_mistake].into_iter().flatten().collect(),
                ..Self::default()
            },
            (mode, Some(played)) => {
                let mut remarks = Self::on_move(narrator, review, &played);
                if mode != Mode::Browse {
                    remarks.offers = vec![Offer::BackToGame];
                }
                if review.mistakes().any(|ply| ply == review.ply()) {
                    remarks.offers.extend(next_mistake);
                }
                remarks
            }
            (_, None) => Self {
                heading: outcome(narrator, review.game()),
                offers: review.mistakes().next().map(Offer::FirstMistake).into_iter().collect(),
                ..Self::default()
            },
        }
    }

    fn on_move(narrator: Narrator, review: &Review, played: &Sowing) -> Self {
        let (lang, text) = (narrator.lang, narrator.lang.text().review);
        let name = narrator.subject(played.side).replace(' ', "\u{a0}");
        let heading = fill!(text.played(name, number = review.ply() + 1, pit = played.pit));
        let mut remarks = Self { heading, ..Self::default() };
        let Some(verdict) = review.judge(played.pit) else {
            remarks.paragraphs.push(text.analysing().into());
            return remarks;
        };
        let why = Explanation::of(narrator, review, review.ply(), played.pit);
        if review.is_person(played.side) {
            remarks.grade = Some(verdict.grade);
            remarks.lesson =
                why.as_ref().and_then(|why| why.fault.as_ref()).map(Lesson::for_reason);
            remarks.paragraphs.extend(why.map(|why| why.sentence));
            if verdict.cost > 0 {
                remarks.paragraphs.push(damage(narrator, review, &verdict));
                remarks.offers.push(Offer::Retry);
            }
        } else if verdict.is_mistake() {
            remarks.paragraphs.push(text.computer_erred(stones(lang, verdict.cost)));
            remarks.paragraphs.extend(why.map(|why| why.sentence));
        } else {
            return remarks;
        }
        Self { lines: lines(review), is_estimate: !verdict.proven, ..remarks }
    }

    fn on_story(narrator: Narrator, review: &Review) -> Self {
        let story = Story::of(review);
        let (heading, paragraphs) = story::opening(narrator, review, &story);
        let is_faulty = review.verdict(review.ply()).is_some_and(|verdict| verdict.cost > 0);
        let offers = match review.mode() {
            Mode::Line(_) => vec![Offer::BackToStory],
            _ => is_faulty.then_some(Offer::Retry).into_iter().collect(),
        };
        let is_estimate = story::is_estimate(review, &story);
        Self { heading, paragraphs, is_estimate, lines: lines(review), offers, ..Self::default() }
    }

    fn on_attempt(
        narrator: Narrator,
        review: &Review,
        pit: Pit,
        next_mistake: Option<Offer>,
    ) -> Self {
        let text = narrator.lang.text().review;
        let Some(verdict) = review.judge(pit) else {
            let offers = vec![Offer::BackToGame];
            return Self { heading: text.analysing().into(), offers, ..Self::default() };
        };
        let (grade, is_estimate) = (Some(verdict.grade), !verdict.proven);
        if verdict.cost == 0 {
            let why = Explanation::of(narrator, review, review.ply(), pit).map(|it| it.sentence);
            let closing = review.mistake_number().and_then(|_| match review.next_mistake() {
                None => Some(text.no_more_mistakes().to_owned()),
                Some(ply) => (ply < review.ply()).then(|| text.skipped_mistakes().to_owned()),
            });
            return Self {
                heading: if pit == verdict.best { text.is_best(pit) } else { text.is_as_good(pit) },
                grade,
                is_estimate,
                paragraphs: vec![sentences([why, closing])],
                offers: next_mistake.into_iter().chain([Offer::BackToGame]).collect(),
                offers_play_on: true,
                ..Self::default()
            };
        }
        let reason = review.reason(review.ply(), pit);
        let why = reason.as_ref().map(|reason| fault(narrator, reason).text);
        let is_progress = review.verdict(review.ply()).is_some_and(|game| verdict.cost < game.cost);
        Self {
            heading: match (is_progress, verdict.is_mistake()) {
                (true, true) => text.is_smaller_mistake(pit),
                (true, false) => text.is_better(pit),
                (false, _) => text.is_not_best(pit),
            },
            grade,
            paragraphs: why.into_iter().chain([damage(narrator, review, &verdict)]).collect(),
            is_estimate,
            lesson: reason.as_ref().map(Lesson::for_reason),
            offers: [Offer::TryAgain, Offer::ShowAnswer]
                .into_iter()
                .chain(next_mistake.filter(|_| verdict.is_good_enough()))
                .collect(),
            ..Self::default()
        }
    }

    pub fn spoken(&self, lang: Lang) -> String {
        let heading = format!("{}.", self.heading.trim_end_matches(['.', '!']));
        let grade = self.grade.map(|grade| format!("{}.", grade_name(lang, grade)));
        let estimate =
            self.is_estimate.then(|| format!("{}.", lang.text().review.legend_estimate()));
        sentences(
            [Some(heading), grade, estimate]
                .into_iter()
                .chain(self.paragraphs.iter().cloned().map(Some)),
        )
    }
}

/// The played move, and the move that it is compared with.
fn lines(review: &Review) -> Vec<Pit> {
    let Some(verdict) = review.verdict(review.ply()).filter(|it| it.grade != Grade::Forced) else {
        return Vec::new();
    };
    let other =
        if verdict.cost > 0 { Some(verdict.best) } else { review.point().map(|it| it.worse_pit()) };
    [verdict.pit].into_iter().chain(other).collect()
}

/// What a move costs, and what that does to the result.
fn damage(narrator: Narrator, review: &Review, verdict: &Verdict) -> String {
    let whom = review.position().turn().and_then(|side| narrator.object(side));
    sentences([
        Some(narrator.lang.text().review.costs(stones(narrator.lang, verdict.cost))),
        changed_result(narrator.lang, verdict, whom),
    ])
}

fn changed_result(lang: Lang, verdict: &Verdict, whom: Option<String>) -> Option<String> {
    let text = lang.text().review;
    let change = match verdict.changed_result? {
        (Ordering::Greater, Ordering::Equal) => text.win_to_draw(),
        (Ordering::Greater, _) => text.win_to_loss(),
        _ => text.draw_to_loss(),
    };
    let change = whom.map_or_else(|| change.into(), |whom| fill!(text.change_for(change, whom)));
    Some(text.changed(change))
}
