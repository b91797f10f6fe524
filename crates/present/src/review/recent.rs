//! The player's own games, and how they are told from other people's.

use kalaha_play::{FinishedGame, FriendGame, Handicap, Names, Stage, WaitingGame};
use kalaha_rules::{Game, Seat, Seats, Side, Variant};
use kalaha_text::Lang;

use super::values::outcome;
use crate::{
    house::variant_name,
    words::{Narrator, computer_name, list, stones},
};

/// A link does not say whose game it is. It is the reader's only if it `was_finished_here`.
pub fn seats_for_reader(seats: Seats, was_finished_here: bool) -> Seats {
    match seats.lone_human() {
        Some(side) if !was_finished_here => seats.with(side, Seat::Distant),
        _ => seats,
    }
}

/// A line of *Your games*.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecentEntry {
    pub heading: String,
    pub details: String,
    pub class: &'static str,
}

impl RecentEntry {
    pub fn finished(lang: Lang, FinishedGame { seats, game, names, .. }: &FinishedGame) -> Self {
        Self {
            heading: outcome(Narrator::new(lang, *seats).naming(*names), game),
            details: details(lang, *seats, *names, game, false),
            class: outcome_class(seats.lone_human(), game),
        }
    }

    pub fn waiting(lang: Lang, WaitingGame { saved, slot, .. }: &WaitingGame) -> Self {
        Self {
            heading: lang.text().review.take_up(saved.game.plies()),
            details: details(lang, saved.seats, Names::NONE, &saved.game, slot.is_none()),
            class: "waiting",
        }
    }

    pub fn with_friend(lang: Lang, kept: &FriendGame) -> Self {
        let (text, narrator) = (lang.text().friend, crate::friend::narrator(lang, kept));
        let (heading, class) = match kept.stage() {
            Stage::ToMove => (lang.text().board.your_turn().into(), "waiting"),
            Stage::ToSend => (text.unsent().into(), "waiting"),
            // The relay is asked only while the game is open.
            Stage::Waiting if kept.room().is_some_and(|room| !room.has_free_seat()) => {
                (text.open_to_see(narrator.inline(kept.side.opponent())), "even")
            }
            Stage::Waiting => (text.waiting_for(narrator.inline(kept.side.opponent())), "even"),
            Stage::Over => {
                (outcome(narrator, &kept.game), outcome_class(Some(kept.side), &kept.game))
            }
        };
        Self { heading, class, details: details(lang, kept.seats(), kept.names, &kept.game, false) }
    }
}

fn outcome_class(player: Option<Side>, game: &Game) -> &'static str {
    match player.zip(game.winner()) {
        Some((side, winner)) if side == winner => "won",
        Some(_) => "lost",
        None => "even",
    }
}

fn details(lang: Lang, seats: Seats, names: Names, game: &Game, is_from_position: bool) -> String {
    let (text, narrator) = (lang.text().review, Narrator::new(lang, seats).naming(names));
    let friend = Side::ALL.into_iter().find(|side| seats.of(*side) == Seat::Distant);
    let who = match (seats.computer(), friend) {
        (Some(computer), _) => text.against(computer_name(lang, computer)),
        (None, Some(friend)) => text.against(narrator.inline(friend)),
        _ if names == Names::NONE => text.two_players().into(),
        _ => list(lang, Side::ALL.map(|side| narrator.name(side)).into()),
    };
    let handicap = Handicap::of(game.start()).filter(|_| seats == Seats::TWO_PEOPLE);
    let setup =
        handicap.map_or(game.start(), |(_, even)| even).setup().filter(|_| !is_from_position);
    let start = setup.map_or(text.from_position().into(), |it| stones(lang, it.stones.count()));
    let mixed = setup.is_some_and(|setup| setup.variant.mixed);
    let variant = Variant { mixed, rules: game.start().rules() };
    match variant {
        Variant::STANDARD => format!("{who} · {start}"),
        _ => format!("{who} · {start} · {}", variant_name(lang, variant)),
    }
}
