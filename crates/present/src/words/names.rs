//! What each side is called, which follows from the seats.

use kalaha_rules::{Bowl, Seat, Seats, Side};
use kalaha_text::Lang;

/// Speaks of one game in one language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narrator {
    pub lang: Lang,
    pub seats: Seats,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    You,
    /// One of two people in the same place.
    Numbered,
    /// Someone other than the reader.
    Guest,
    Computer,
    Nameless,
}

impl Narrator {
    pub const fn new(lang: Lang, seats: Seats) -> Self {
        Self { lang, seats }
    }

    pub(crate) fn role(self, side: Side) -> Role {
        match self.seats.of(side) {
            Seat::Computer(_) => Role::Computer,
            seat if !seat.is_human() => Role::Nameless,
            seat if seat == self.seats.of(side.opponent()) => Role::Numbered,
            Seat::Person => Role::You,
            _ => Role::Guest,
        }
    }

    pub(crate) fn is_you(self, side: Side) -> bool {
        self.role(side) == Role::You
    }

    /// The subject of a sentence: "Du", "Computeren".
    pub fn subject(self, side: Side) -> &'static str {
        let text = self.lang.text().board;
        match self.role(side) {
            Role::You => text.you(),
            Role::Numbered => side.pick([text.first_player(), text.second_player()]),
            Role::Guest => text.guest(),
            Role::Computer => text.computer(),
            Role::Nameless => text.opponent(),
        }
    }

    /// On a name plate: "Dig", "Computeren".
    pub fn name(self, side: Side) -> &'static str {
        match self.role(side) {
            Role::You => self.lang.text().board.you_label(),
            Role::Guest => self.lang.text().board.guest_label(),
            _ => self.subject(side),
        }
    }

    /// A subject inside a sentence: "du", "computeren".
    pub(crate) fn inline(self, side: Side) -> &'static str {
        let text = self.lang.text().board;
        match self.role(side) {
            Role::You => text.you_inline(),
            Role::Computer => text.the_computer(),
            Role::Guest => text.the_guest(),
            Role::Nameless => text.the_opponent(),
            Role::Numbered => self.subject(side),
        }
    }

    /// "dig", "computeren".
    pub(crate) fn inline_object(self, side: Side) -> &'static str {
        self.object(side).unwrap_or(self.lang.text().board.you_object())
    }

    /// After "for": "computeren". `None` for the reader, who goes without saying.
    pub(crate) fn object(self, side: Side) -> Option<&'static str> {
        (!self.is_you(side)).then(|| self.inline(side))
    }

    /// "dit hul 3", "computerens hul 3".
    pub(crate) fn inline_pit(self, bowl: Bowl) -> String {
        let text = self.lang.text().board;
        let Bowl::Pit(side, pit) = bowl else { return self.bowl_name(bowl) };
        match self.role(side) {
            Role::You => text.your_pit_inline(pit),
            Role::Computer => text.pit_of(pit, text.the_computers()),
            Role::Guest => text.pit_of(pit, text.the_guests()),
            Role::Nameless => text.pit_of(pit, text.the_opponents()),
            Role::Numbered => self.bowl_name(bowl),
        }
    }

    /// "Computerens". The reader's own things have words of their own.
    pub(super) fn whose(self, side: Side) -> Option<&'static str> {
        let text = self.lang.text().board;
        Some(match self.role(side) {
            Role::You => return None,
            Role::Numbered => side.pick([text.first_players(), text.second_players()]),
            Role::Guest => text.guests(),
            Role::Computer => text.computers(),
            Role::Nameless => text.opponents(),
        })
    }

    pub fn bowl_name(self, bowl: Bowl) -> String {
        let text = self.lang.text().board;
        match (bowl, self.whose(bowl.side())) {
            (Bowl::Pit(_, pit), None) => text.your_pit(pit),
            (Bowl::Pit(_, pit), Some(whose)) => text.pit_of(pit, whose),
            (Bowl::Store(_), None) => text.your_store().into(),
            (Bowl::Store(_), Some(whose)) => text.store_of(whose),
        }
    }
}
