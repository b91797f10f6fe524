//! The player's own games, and how they are told from other people's.

use kalaha_play::{FinishedGame, WaitingGame};
use kalaha_rules::{Game, Seat, Seats, Variant};
use kalaha_text::Lang;

use super::values::outcome;
use crate::{
    house::variant_name,
    words::{Narrator, computer_name, stones},
};

/// A link does not say whose game it is. It is the reader's only if it `was_finished_here`.
pub fn seats_for_reader(seats: Seats, was_finished_here: bool) -> Seats {
    match seats.lone_human() {
        Some(side) if !was_finished_here => seats.with(side, Seat::Distant),
        _ => seats,
    }
}

/// A line of Dine spil.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecentEntry {
    pub heading: String,
    pub details: String,
    pub class: &'static str,
}

impl RecentEntry {
    pub fn finished(lang: Lang, FinishedGame { seats, game, .. }: &FinishedGame) -> Self {
        Self {
            heading: outcome(Narrator::new(lang, *seats), game),
            details: details(lang, *seats, game, game.start().setup().is_none()),
            class: match seats.lone_human().zip(game.winner()) {
                Some((side, winner)) if side == winner => "won",
                Some(_) => "lost",
                None => "even",
            },
        }
    }

    pub fn waiting(lang: Lang, WaitingGame { saved, slot, .. }: &WaitingGame) -> Self {
        Self {
            heading: lang.text().review.take_up(saved.game.plies()),
            details: details(lang, saved.seats, &saved.game, slot.is_none()),
            class: "waiting",
        }
    }
}

fn details(lang: Lang, seats: Seats, game: &Game, is_from_position: bool) -> String {
    let text = lang.text().review;
    let who = match seats.computer() {
        Some(computer) => text.against(computer_name(lang, computer)),
        None => text.two_players().into(),
    };
    let start = match game.start().setup().filter(|_| !is_from_position) {
        Some(start) => stones(lang, start.stones.count()),
        None => text.from_position().into(),
    };
    let variant = Variant {
        mixed: !is_from_position && game.start().variant().mixed,
        rules: game.start().rules(),
    };
    match variant {
        Variant::STANDARD => format!("{who} · {start}"),
        _ => format!("{who} · {start} · {}", variant_name(lang, variant)),
    }
}
