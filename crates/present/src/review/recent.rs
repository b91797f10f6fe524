//! The player's own games, and how they are told from other people's.

use kalaha_link::SharedLink;
use kalaha_play::FinishedGame;
use kalaha_rules::{Game, Outcome, Seat, Seats};
use kalaha_text::Lang;

use super::values::outcome;
use crate::words::{Narrator, level_name, stones};

/// A link does not say whose game it is. One that `is_kept` here is the reader's, and so is one
/// from a set position, since those are never kept.
pub fn seats_for_reader(game: &Game, seats: Seats, is_kept: bool) -> Seats {
    match seats.lone_human() {
        Some(side) if game.start().as_start().is_some() && !is_kept => {
            seats.with(side, Seat::Distant)
        }
        _ => seats,
    }
}

/// A line of Dine spil.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecentEntry {
    pub result: String,
    pub details: String,
    pub class: &'static str,
    pub link: SharedLink,
}

impl RecentEntry {
    pub fn of(lang: Lang, FinishedGame { seats, game, .. }: FinishedGame) -> Self {
        let (text, end) = (lang.text().review, game.position());
        let mut details = vec![match seats.level() {
            Some(level) => text.against(level_name(lang, level)),
            None => text.two_players().into(),
        }];
        details.extend(game.start().as_start().map(|start| stones(lang, start.per_pit())));
        Self {
            result: outcome(Narrator::new(lang, seats), &end),
            details: details.join(" · "),
            class: match seats.lone_human().and_then(|side| end.outcome(side)) {
                Some(Outcome::Win) => "won",
                Some(Outcome::Loss) => "lost",
                _ => "even",
            },
            link: SharedLink::Game { game, seats, ply: None },
        }
    }
}
