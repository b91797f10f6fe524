//! What is said of a strength, and the graph of the player's own.

use kalaha_play::RatingHistory;
use kalaha_rules::{Level, Strength, Variant};
use kalaha_text::{Lang, fill};

use crate::words::level_name;

/// A strength this near a level's is said to be like it.
const NEAR: u8 = 5;

/// "omtrent som Mellem", "over Svær, under Mester".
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

/// The rating after a game, and how the game changed it.
pub fn rating_news(lang: Lang, variant: Variant, [before, after]: [Strength; 2]) -> String {
    let (text, points) = (lang.text().rating, before.points().abs_diff(after.points()));
    let change = format!("{}{points}", if after > before { '+' } else { '−' });
    let title = if variant == Variant::STANDARD { text.title() } else { text.house_title() };
    match points {
        0 => fill!(text.unchanged(strength = after, title)),
        _ => fill!(text.news(change, strength = after, title)),
    }
}

/// In SVG units, where y is a strength's distance from the top of the scale.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RatingGraph {
    pub line: String,
    /// The place of the latest rating.
    pub now: (usize, u8),
    /// The y and the label of each level.
    pub levels: [(u8, String); 4],
    pub spoken: String,
}

impl RatingGraph {
    pub const WIDTH: usize = 240;
    const GAMES: usize = 60;
    /// A screen reader is told of fewer.
    const SPOKEN_GAMES: usize = 10;

    pub fn of(lang: Lang, history: &RatingHistory) -> Self {
        let after_games = history.games.iter().map(|(_, rating)| *rating);
        let all = Vec::from_iter([history.first].into_iter().chain(after_games));
        let latest = |games: usize| &all[all.len().saturating_sub(games)..];
        let (shown, y) =
            (latest(Self::GAMES + 1), |it: Strength| Strength::FULL.points() - it.points());
        let x = |index: usize| index * Self::WIDTH / (shown.len() - 1).max(1);
        let points = shown.iter().enumerate().map(|(index, it)| format!("{} {}", x(index), y(*it)));
        let spoken = Vec::from_iter(latest(Self::SPOKEN_GAMES).iter().map(Strength::to_string));
        Self {
            line: format!("M{}", Vec::from_iter(points).join("L")),
            now: (x(shown.len() - 1), y(history.now())),
            levels: Level::ALL.map(|level| {
                let strength = Strength::like(level);
                (y(strength), format!("{strength} {}", level_name(lang, level)))
            }),
            spoken: lang.text().rating.chart(spoken.join(", ")),
        }
    }
}
