//! What there is to say about the move at hand, and what the player can do about it.

use kalaha_rules::{Pit, Sowing};
use kalaha_teach::{Fault, Grade, Merit, Mode, Review, Verdict};

use super::words;
use crate::{
    platform::site::{lang, text},
    wording::{Players, sentences},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Offer {
    /// Look for a better move here.
    Retry,
    TryAgain,
    ShowAnswer,
    NextMistake(usize),
    FirstMistake(usize),
    BackToGame,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Remarks {
    pub heading: String,
    pub grade: Option<Grade>,
    pub paragraphs: Vec<String>,
    /// The pits whose expected lines are shown.
    pub lines: Vec<Pit>,
    /// The first is the main one.
    pub offers: Vec<Offer>,
}

impl Remarks {
    pub fn of(review: &Review, players: Players) -> Self {
        let words = text().review;
        let next_mistake =
            review.mistakes().find(|ply| *ply > review.ply()).map(Offer::NextMistake);
        match (review.mode(), review.played()) {
            (Mode::Tried(pit), _) => Self::on_attempt(review, pit, next_mistake),
            (Mode::Retry, played) => Self {
                heading: words.find_better().into(),
                paragraphs: vec![sentences([
                    review.mistake_number().map(|(number, all)| words.mistake_number(all, number)),
                    played.map(|it| words.in_the_game(it.pit)),
                ])],
                offers: [Some(Offer::ShowAnswer), next_mistake].into_iter().flatten().collect(),
                ..Self::default()
            },
            (mode, Some(played)) => {
                let mut remarks = Self::on_move(review, players, &played);
                if mode != Mode::Browse {
                    remarks.offers = vec![Offer::BackToGame];
                }
                if review.mistakes().any(|ply| ply == review.ply()) {
                    remarks.offers.extend(next_mistake);
                }
                remarks
            }
            (_, None) => Self {
                heading: words::outcome(players, review.position()),
                offers: review.mistakes().next().map(Offer::FirstMistake).into_iter().collect(),
                ..Self::default()
            },
        }
    }

    fn on_move(review: &Review, players: Players, played: &Sowing) -> Self {
        let words = text().review;
        let name = players.subject(played.side).replace(' ', "\u{a0}");
        let heading = words.played(name, review.ply() + 1, played.pit);
        let mut remarks = Self { heading, ..Self::default() };
        let Some(verdict) = review.judge(played.pit) else {
            remarks.paragraphs.push(words.analysing().into());
            return remarks;
        };
        if !review.is_person(played.side) {
            let cost = words::stones(verdict.cost, verdict.proven);
            remarks.paragraphs.extend(verdict.is_mistake().then(|| words.computer_erred(cost)));
            return remarks;
        }

        remarks.grade = Some(verdict.grade);
        if verdict.cost == 0 {
            let merit = merit(review, played.pit);
            remarks.lines.extend(merit.is_none().then_some(played.pit));
            remarks.paragraphs.extend(merit);
        } else {
            remarks.paragraphs = vec![damage(review, &verdict), better(review, &verdict)];
            remarks.lines = vec![verdict.best, played.pit];
            remarks.offers.push(Offer::Retry);
        }
        remarks
    }

    fn on_attempt(review: &Review, pit: Pit, next_mistake: Option<Offer>) -> Self {
        let words = text().review;
        let Some(verdict) = review.judge(pit) else {
            let offers = vec![Offer::BackToGame];
            return Self { heading: words.analysing().into(), offers, ..Self::default() };
        };
        let grade = Some(verdict.grade);
        if verdict.cost == 0 {
            let caveat = (!verdict.proven).then(|| words.by_estimate().to_owned());
            let is_last = review.mistake_number().is_some_and(|(number, all)| number == all);
            let closing = is_last.then(|| words.no_more_mistakes().to_owned());
            return Self {
                heading: if pit == verdict.best {
                    words.is_best(pit)
                } else {
                    words.is_as_good(pit)
                },
                grade,
                paragraphs: vec![sentences([merit(review, pit), caveat, closing])],
                offers: next_mistake.into_iter().chain([Offer::BackToGame]).collect(),
                ..Self::default()
            };
        }
        let is_progress = review.verdict(review.ply()).is_some_and(|game| verdict.cost < game.cost);
        Self {
            heading: match (is_progress, verdict.is_mistake()) {
                (true, true) => words.is_smaller_mistake(pit),
                (true, false) => words.is_better(pit),
                (false, _) => words.is_not_best(pit),
            },
            grade,
            paragraphs: vec![damage(review, &verdict)],
            offers: vec![Offer::TryAgain, Offer::ShowAnswer],
            ..Self::default()
        }
    }

    pub fn spoken(&self) -> String {
        let heading = format!("{}.", self.heading.trim_end_matches(['.', '!']));
        let grade = self.grade.map(|grade| format!("{}.", words::grade(grade).0));
        sentences(
            [Some(heading), grade].into_iter().chain(self.paragraphs.iter().cloned().map(Some)),
        )
    }
}

fn merit(review: &Review, pit: Pit) -> Option<String> {
    let merit = Merit::of(review.position(), review.analysis(review.ply())?, pit)?;
    Some(merit.sentence(lang(), pit))
}

/// The better move, and what it has that the played one lacks if that is simple.
fn better(review: &Review, &Verdict { pit, best, .. }: &Verdict) -> String {
    let analysis = review.analysis(review.ply());
    match analysis.and_then(|analysis| Merit::over(review.position(), analysis, best, pit)) {
        Some(merit) => text().review.better_because(merit.sentence(lang(), best)),
        None => text().review.better(best),
    }
}

/// What a move costs, and why if there is a simple reason.
fn damage(review: &Review, verdict: &Verdict) -> String {
    let analysis = review.analysis(review.ply());
    let fault = analysis.and_then(|analysis| Fault::of(review.position(), analysis, verdict.pit));
    sentences([
        Some(text().review.costs(words::stones(verdict.cost, verdict.proven))),
        words::changed_result(verdict),
        fault.map(|fault| fault.sentence(lang())),
    ])
}
