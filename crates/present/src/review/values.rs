//! Puts values, grades and lines into words.

use std::cmp::Ordering;

use kalaha_protocol::PitValue;
use kalaha_rules::{Game, Side};
use kalaha_teach::{Grade, Mode, Review, Standing};
use kalaha_text::{Lang, fill};

use crate::{board::Badge, words::Narrator};

pub fn outcome(narrator: Narrator, game: &Game) -> String {
    let text = narrator.lang.text();
    let gave_up = game.gave_up().map(|side| text.board.gave_up(narrator.subject(side)));
    gave_up.or(narrator.result(&game.position())).unwrap_or_else(|| text.review.unfinished().into())
}

/// "+4" if it is proven, and else "(+4)".
pub(super) fn signed(margin: i8, proven: bool) -> String {
    let sign = match margin.cmp(&0) {
        Ordering::Greater => "+",
        Ordering::Equal => "",
        Ordering::Less => "−",
    };
    let value = format!("{sign}{}", margin.unsigned_abs());
    if proven { value } else { format!("({value})") }
}

/// Every pit's value, for the side to move.
pub fn badges(lang: Lang, review: &Review) -> Vec<Badge> {
    let analysis = review
        .analysis(review.ply())
        .filter(|_| review.mode() == Mode::Browse && !review.is_story());
    let Some(analysis) = analysis else { return Vec::new() };
    let best = review.judge(analysis.best).and_then(|verdict| analysis.value(verdict.best));
    let (text, played) = (lang.text().review, review.verdict(review.ply()));
    let badge = |&PitValue { pit, margin, exact, .. }: &PitValue| {
        let (is_best, value) = (best.is_some_and(|it| it.margin == margin), signed(margin, true));
        let spoken = if exact { text.value_proven(value) } else { text.value_estimated(value) };
        Badge {
            pit,
            margin,
            is_proven: exact,
            text: signed(margin, exact),
            spoken: if is_best { text.value_best(spoken) } else { spoken },
            class: match (is_best, exact) {
                (true, true) => "value proven best",
                (true, false) => "value estimate best",
                (false, true) => "value proven",
                (false, false) => "value estimate",
            },
            mark: (played.filter(|played| played.pit == pit))
                .map(|played| if played.is_mistake() { "chosen mistaken" } else { "chosen" }),
        }
    };
    analysis.values.iter().map(badge).collect()
}

/// Who is ahead on the board, which may show a move that was not played.
pub fn standing(narrator: Narrator, review: &Review) -> Option<String> {
    let (text, mover) = (narrator.lang.text().review, review.position().turn()?);
    let analysis = review.analysis(review.ply())?;
    let (value, Standing { margin, proven }) = match review.mode() {
        Mode::Tried(pit) | Mode::Line(pit) => {
            let value = analysis.value(pit)?;
            (value, Standing { margin: value.margin, proven: value.exact })
        }
        _ => (analysis.value(analysis.best)?, review.standing_of(mover, review.ply())?),
    };
    if value.exact && value.margin > 0 && !proven {
        return Some(fill!(text.proven_least(lead = value.margin, name = narrator.subject(mover))));
    }
    let name = narrator.subject(if margin > 0 { mover } else { mover.opponent() });
    Some(match (margin.unsigned_abs(), proven) {
        (0, true) => text.proven_draw().into(),
        (0, false) => text.estimated_draw().into(),
        (lead, true) => fill!(text.proven_lead(lead, name)),
        (lead, false) => fill!(text.estimated_lead(lead, name)),
    })
}

/// The caption of `side`'s half of the graph.
pub fn leads(narrator: Narrator, side: Side) -> String {
    let text = narrator.lang.text().review;
    if narrator.is_you(side) { text.you_lead().into() } else { text.leads(narrator.subject(side)) }
}

pub fn grade_name(lang: Lang, grade: Grade) -> &'static str {
    let text = lang.text().review;
    match grade {
        Grade::Forced => text.grade_forced(),
        Grade::Best => text.grade_best(),
        Grade::Good => text.grade_good(),
        Grade::Inaccuracy => text.grade_inaccuracy(),
        Grade::Mistake => text.grade_mistake(),
        Grade::Blunder => text.grade_blunder(),
    }
}

/// The grade's name in the stylesheet.
pub fn grade_class(grade: Grade) -> &'static str {
    grade.into()
}
