//! Puts values, grades and lines into words.

use std::cmp::Ordering;

use kalaha_rules::{Level, Position, Side, Sowing};
use kalaha_teach::{Grade, Review, Standing, Verdict, turn};

use crate::{
    platform::site::text,
    wording::{self, Players},
};

pub fn players(level: Option<Level>) -> Players {
    level.map_or(Players::TwoPeople, Players::Computer)
}

pub fn opponent(level: Option<Level>) -> String {
    let words = text().review;
    level.map_or_else(|| words.two_players().into(), |it| words.against(wording::level_name(it)))
}

pub fn outcome(players: Players, end: Position) -> String {
    if end.is_over() { players.result(&end) } else { text().review.unfinished().to_owned() }
}

/// "+4" if it is proven, and else "(+4)".
pub fn signed(margin: i8, proven: bool) -> String {
    let sign = match margin.cmp(&0) {
        Ordering::Greater => "+",
        Ordering::Equal => "",
        Ordering::Less => "−",
    };
    let value = format!("{sign}{}", margin.unsigned_abs());
    if proven { value } else { format!("({value})") }
}

pub fn stones(count: u8, proven: bool) -> String {
    let stones = wording::stones(count);
    if proven { stones } else { text().review.about(stones) }
}

pub fn spoken_value(margin: i8, proven: bool, is_best: bool) -> String {
    let (words, value) = (text().review, signed(margin, true));
    let value = if proven { words.value_proven(value) } else { words.value_estimated(value) };
    if is_best { words.value_best(value) } else { value }
}

/// Who is ahead in the position at hand.
pub fn standing(players: Players, review: &Review) -> Option<String> {
    let (words, mover) = (text().review, review.position().turn()?);
    let Standing { margin, proven } = review.standing(review.ply())?;
    let analysis = review.analysis(review.ply())?;
    let sure_win = analysis.value(analysis.best).filter(|best| best.exact && best.margin > 0);
    if let (Some(best), false) = (sure_win, proven) {
        return Some(words.proven_least(best.margin, players.subject(mover)));
    }
    let name = players.subject(if margin > 0 { Side::South } else { Side::North });
    Some(match (margin.unsigned_abs(), proven) {
        (0, true) => words.proven_draw().into(),
        (0, false) => words.estimated_draw().into(),
        (lead, true) => words.proven_lead(lead, name),
        (lead, false) => words.estimated_lead(lead, name),
    })
}

/// The grade's name, and its name in the stylesheet.
pub fn grade(grade: Grade) -> (&'static str, &'static str) {
    let words = text().review;
    match grade {
        Grade::Forced => (words.grade_forced(), "forced"),
        Grade::Best => (words.grade_best(), "best"),
        Grade::Good => (words.grade_good(), "good"),
        Grade::Inaccuracy => (words.grade_inaccuracy(), "inaccuracy"),
        Grade::Mistake => (words.grade_mistake(), "mistake"),
        Grade::Blunder => (words.grade_blunder(), "blunder"),
    }
}

pub fn changed_result(verdict: &Verdict) -> Option<String> {
    let words = text().review;
    let change = match verdict.changed_result? {
        (Ordering::Greater, Ordering::Equal) => words.win_to_draw(),
        (Ordering::Greater, _) => words.win_to_loss(),
        _ => words.draw_to_loss(),
    };
    Some(if verdict.proven { words.changed(change) } else { words.probably_changed(change) })
}

/// "Dig: hul 3 og 6 → Computeren: hul 2"
pub fn line(players: Players, line: &[Sowing]) -> String {
    let turns = turn::split(line).filter_map(|turn| {
        let pits = text().board.pit_label(wording::pit_list(turn.iter().map(|sowing| sowing.pit)));
        Some(format!("{}: {pits}", players.name(turn.first()?.side)).replacen(' ', "\u{a0}", 2))
    });
    turns.collect::<Vec<_>>().join(" → ")
}
