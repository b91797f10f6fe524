//! What there is to say about the move at hand, and what the player can do about it.

use std::cmp::Ordering;

use kalaha_rules::{Pit, Sowing};
use kalaha_teach::{Fault, Grade, Merit, Mode, Review, Verdict};
use kalaha_text::Lang;

use super::values::{grade_name, outcome};
use crate::words::{Narrator, sentences, stones};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// Look for a better move here.
    Retry,
    TryAgain,
    ShowAnswer,
    NextMistake(usize),
    FirstMistake(usize),
    BackToGame,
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
            Self::BackToGame => text.back_to_game(),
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
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remarks {
    pub heading: String,
    pub grade: Option<Grade>,
    pub paragraphs: Vec<String>,
    /// The pits whose expected lines are shown.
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
            (Mode::Tried(pit), _) => Self::on_attempt(narrator, review, pit, next_mistake),
            (Mode::Retry, played) => Self {
                heading: text.find_better().into(),
                paragraphs: vec![sentences([
                    review.mistake_number().map(|(number, all)| text.mistake_number(all, number)),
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
                heading: outcome(narrator, &review.position()),
                offers: review.mistakes().next().map(Offer::FirstMistake).into_iter().collect(),
                ..Self::default()
            },
        }
    }

    fn on_move(narrator: Narrator, review: &Review, played: &Sowing) -> Self {
        let (lang, text) = (narrator.lang, narrator.lang.text().review);
        let name = narrator.subject(played.side).replace(' ', "\u{a0}");
        let heading = text.played(name, review.ply() + 1, played.pit);
        let mut remarks = Self { heading, ..Self::default() };
        let Some(verdict) = review.judge(played.pit) else {
            remarks.paragraphs.push(text.analysing().into());
            return remarks;
        };
        if !review.is_person(played.side) {
            let erred = || text.computer_erred(cost(lang, &verdict));
            remarks.paragraphs.extend(verdict.is_mistake().then(erred));
            return remarks;
        }

        remarks.grade = Some(verdict.grade);
        if verdict.cost == 0 {
            let merit = merit(lang, review, played.pit);
            remarks.lines.extend(merit.is_none().then_some(played.pit));
            remarks.paragraphs.extend(merit);
        } else {
            remarks.paragraphs =
                vec![damage(narrator, review, &verdict), better(lang, review, &verdict)];
            remarks.lines = vec![verdict.best, played.pit];
            remarks.offers.push(Offer::Retry);
        }
        remarks
    }

    fn on_attempt(
        narrator: Narrator,
        review: &Review,
        pit: Pit,
        next_mistake: Option<Offer>,
    ) -> Self {
        let (lang, text) = (narrator.lang, narrator.lang.text().review);
        let Some(verdict) = review.judge(pit) else {
            let offers = vec![Offer::BackToGame];
            return Self { heading: text.analysing().into(), offers, ..Self::default() };
        };
        let grade = Some(verdict.grade);
        if verdict.cost == 0 {
            let caveat = (!verdict.proven).then(|| text.by_estimate().to_owned());
            let closing = review.mistake_number().and_then(|_| match review.next_mistake() {
                None => Some(text.no_more_mistakes().to_owned()),
                Some(ply) => (ply < review.ply()).then(|| text.skipped_mistakes().to_owned()),
            });
            return Self {
                heading: if pit == verdict.best { text.is_best(pit) } else { text.is_as_good(pit) },
                grade,
                paragraphs: vec![sentences([merit(lang, review, pit), caveat, closing])],
                offers: next_mistake.into_iter().chain([Offer::BackToGame]).collect(),
                offers_play_on: true,
                ..Self::default()
            };
        }
        let is_progress = review.verdict(review.ply()).is_some_and(|game| verdict.cost < game.cost);
        Self {
            heading: match (is_progress, verdict.is_mistake()) {
                (true, true) => text.is_smaller_mistake(pit),
                (true, false) => text.is_better(pit),
                (false, _) => text.is_not_best(pit),
            },
            grade,
            paragraphs: vec![damage(narrator, review, &verdict)],
            offers: vec![Offer::TryAgain, Offer::ShowAnswer],
            ..Self::default()
        }
    }

    pub fn spoken(&self, lang: Lang) -> String {
        let heading = format!("{}.", self.heading.trim_end_matches(['.', '!']));
        let grade = self.grade.map(|grade| format!("{}.", grade_name(lang, grade)));
        sentences(
            [Some(heading), grade].into_iter().chain(self.paragraphs.iter().cloned().map(Some)),
        )
    }
}

fn merit(lang: Lang, review: &Review, pit: Pit) -> Option<String> {
    let merit = Merit::of(review.position(), review.analysis(review.ply())?, pit)?;
    Some(merit.sentence(lang, pit))
}

/// The better move, and what it has that the played one lacks if that is simple.
fn better(lang: Lang, review: &Review, &Verdict { pit, best, .. }: &Verdict) -> String {
    let (text, analysis) = (lang.text().review, review.analysis(review.ply()));
    match analysis.and_then(|analysis| Merit::over(review.position(), analysis, best, pit)) {
        Some(merit) => text.better_because(merit.sentence(lang, best)),
        None => text.better(best),
    }
}

/// What a move costs, and why if there is a simple reason.
fn damage(narrator: Narrator, review: &Review, verdict: &Verdict) -> String {
    let (lang, mover) = (narrator.lang, review.position().turn());
    let analysis = review.analysis(review.ply());
    let fault = analysis.and_then(|analysis| Fault::of(review.position(), analysis, verdict.pit));
    sentences([
        Some(lang.text().review.costs(cost(lang, verdict))),
        changed_result(lang, verdict, mover.and_then(|side| narrator.object(side))),
        fault.map(|fault| fault.sentence(lang)),
    ])
}

fn cost(lang: Lang, verdict: &Verdict) -> String {
    let stones = stones(lang, verdict.cost);
    if verdict.proven { stones } else { lang.text().review.about(stones) }
}

fn changed_result(lang: Lang, verdict: &Verdict, whom: Option<&str>) -> Option<String> {
    let text = lang.text().review;
    let change = match verdict.changed_result? {
        (Ordering::Greater, Ordering::Equal) => text.win_to_draw(),
        (Ordering::Greater, _) => text.win_to_loss(),
        _ => text.draw_to_loss(),
    };
    let change = whom.map_or_else(|| change.into(), |whom| text.change_for(change, whom));
    Some(if verdict.proven { text.changed(change) } else { text.probably_changed(change) })
}
