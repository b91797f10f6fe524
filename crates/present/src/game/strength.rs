//! What is said of the adaptive opponent's strength, and its history in *Statistics*.

use kalaha_play::{GameResult, LevelStats};
use kalaha_rules::{Level, Outcome, Strength};
use kalaha_text::{Lang, fill};

use super::stats::{Bar, MarginChart};
use crate::words::level_name;

/// A strength this near a level's is said to be like it.
const NEAR: u8 = 5;

/// "omtrent som Mellem", "mellem Svær og Mester".
pub fn likeness(lang: Lang, strength: Strength) -> String {
    let (text, name) = (lang.text().opponent, |level| level_name(lang, level));
    let nearest = strength.nearest_level();
    let weaker = Level::ALL.into_iter().rfind(|level| Strength::like(*level) < strength);
    match weaker.and_then(|weaker| Some((weaker, weaker.harder()?))) {
        _ if Strength::like(nearest).points().abs_diff(strength.points()) <= NEAR => {
            text.like(name(nearest))
        }
        Some((weaker, harder)) => fill!(text.between(first = name(weaker), second = name(harder))),
        None => text.below(name(nearest)),
    }
}

/// What follows from a game against the adaptive opponent that ended so. A better finish of the
/// same game, or a strength that was set, can send it the other way, and then the result is not
/// given as the cause.
pub fn strength_news(lang: Lang, outcome: Outcome, played: Strength, next: Strength) -> String {
    let text = lang.text().opponent;
    match outcome {
        _ if next == played => text.stays(next),
        Outcome::Win if next > played => text.rises(next),
        Outcome::Loss if next < played => text.falls(next),
        _ => text.next(next),
    }
}

/// A bar for the strength of each of the latest games, in the colour of its result.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StrengthChart {
    /// They stand on the bottom of a [`MarginChart`]'s frame.
    pub bars: Vec<Bar>,
    pub spoken: String,
}

impl StrengthChart {
    /// `results` are those against the adaptive opponent, oldest first.
    pub fn of(lang: Lang, results: &[GameResult]) -> Self {
        const SHORTEST: i32 = 3;
        let latest = &results[results.len().saturating_sub(LevelStats::CHARTED_GAMES)..];
        let strength = |it: &GameResult| it.computer.strength().unwrap_or(Strength::FULL);
        let bar = |(index, result): (i32, &GameResult)| {
            let (points, full) = (strength(result).points(), Strength::FULL.points());
            let height =
                (i32::from(points) * 2 * MarginChart::REACH / i32::from(full)).max(SHORTEST);
            let class = match result.outcome() {
                Outcome::Win => "win",
                Outcome::Draw => "draw",
                Outcome::Loss => "loss",
            };
            Bar::new(class, index, MarginChart::REACH - height, height)
        };
        let each: Vec<String> = latest.iter().map(|it| strength(it).to_string()).collect();
        let spoken = lang.text().opponent.chart(each.join(", "));
        Self { bars: (0..).zip(latest).map(bar).collect(), spoken }
    }
}
