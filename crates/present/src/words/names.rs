//! What each side is called, which follows from the seats.

use kalaha_play::{Name, Names};
use kalaha_rules::{Bowl, Computer, Seat, Seats, Side};
use kalaha_text::{Lang, fill, isolated};

use super::phrases::animal_words;

/// Speaks of one game in one language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Narrator {
    pub lang: Lang,
    pub seats: Seats,
    pub names: Names,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    You,
    /// One who has a name. Two people in the same place always do, if only "Spiller 1".
    Named(Name),
    /// The reader's distant opponent.
    Friend,
    /// Someone other than the reader.
    Guest,
    Computer,
    Nameless,
}

impl Narrator {
    pub const fn new(lang: Lang, seats: Seats) -> Self {
        Self { lang, seats, names: Names::NONE }
    }

    #[must_use]
    pub const fn naming(self, names: Names) -> Self {
        Self { names, ..self }
    }

    /// Speaks to one of two people in the same place as "you", and of the other by name.
    #[must_use]
    pub fn addressing(self, side: Side) -> Self {
        let other = side.opponent();
        let names = self.names.with(other, Name::new(&self.subject(other)));
        Self { seats: Seats::person_at(side, Seat::Distant), names, ..self }
    }

    pub(crate) fn role(self, side: Side) -> Role {
        let (text, name) = (self.lang.text().board, self.names.of(side));
        match (self.seats.of(side), self.seats.of(side.opponent())) {
            (Seat::Computer(Computer::Animal(animal)), _) => {
                Role::Named(Name::new(animal_words(self.lang, animal)[0]))
            }
            (Seat::Computer(_), _) => Role::Computer,
            (seat, _) if !seat.is_human() => Role::Nameless,
            (seat, other) if seat == other => Role::Named(
                name.or(Name::new(side.pick([text.first_player(), text.second_player()]))),
            ),
            (Seat::Person, _) => Role::You,
            (_, Seat::Person) if name.is_empty() => Role::Friend,
            (_, Seat::Person) => Role::Named(name),
            _ => Role::Guest,
        }
    }

    pub(crate) fn is_you(self, side: Side) -> bool {
        self.role(side) == Role::You
    }

    /// The subject of a sentence: "Du", "Computeren".
    pub fn subject(self, side: Side) -> String {
        let text = self.lang.text().board;
        match self.role(side) {
            Role::You => text.you(),
            Role::Named(name) => return isolated(name.to_string()),
            Role::Friend => text.friend(),
            Role::Guest => text.guest(),
            Role::Computer => text.computer(),
            Role::Nameless => text.opponent(),
        }
        .into()
    }

    /// On a name plate: "Dig", "Computeren".
    pub fn name(self, side: Side) -> String {
        match self.role(side) {
            Role::You => self.lang.text().board.you_label().into(),
            Role::Guest => self.lang.text().board.guest_label().into(),
            _ => self.subject(side),
        }
    }

    /// A subject inside a sentence: "du", "computeren".
    pub(crate) fn inline(self, side: Side) -> String {
        let text = self.lang.text().board;
        match self.role(side) {
            Role::You => text.you_inline(),
            Role::Computer => text.the_computer(),
            Role::Guest => text.the_guest(),
            Role::Nameless => text.the_opponent(),
            Role::Friend => text.the_friend(),
            Role::Named(name) => return isolated(name.to_string()),
        }
        .into()
    }

    /// "dig", "computeren".
    pub(crate) fn inline_object(self, side: Side) -> String {
        self.object(side).unwrap_or_else(|| self.lang.text().board.you_object().into())
    }

    /// After "for": "computeren". `None` for the reader, who goes without saying.
    pub(crate) fn object(self, side: Side) -> Option<String> {
        (!self.is_you(side)).then(|| self.inline(side))
    }

    /// "dit hul 3", "computerens hul 3".
    pub(crate) fn inline_pit(self, bowl: Bowl) -> String {
        let text = self.lang.text().board;
        let Bowl::Pit(side, pit) = bowl else { return self.bowl_name(bowl) };
        match self.role(side) {
            Role::You => text.your_pit_inline(pit),
            Role::Computer => fill!(text.pit_of(pit, whose = text.the_computers())),
            Role::Guest => fill!(text.pit_of(pit, whose = text.the_guests())),
            Role::Nameless => fill!(text.pit_of(pit, whose = text.the_opponents())),
            Role::Friend => fill!(text.pit_of(pit, whose = text.the_friends())),
            Role::Named(_) => self.bowl_name(bowl),
        }
    }

    /// "Computerens". The reader's own things have words of their own.
    pub(crate) fn whose(self, side: Side) -> Option<String> {
        let text = self.lang.text().board;
        Some(match self.role(side) {
            Role::You => return None,
            Role::Named(name) => match name.as_str().chars().last().unwrap_or_default() {
                's' | 'x' | 'z' | 'S' | 'X' | 'Z' => text.whose_after_s(name),
                // All that a Danish name can end in.
                'a'..='z' | 'A'..='Z' | 'À'..='ÿ' => text.whose_after_letter(name),
                _ => text.whose_after_sign(name),
            },
            Role::Friend => text.friends().into(),
            Role::Guest => text.guests().into(),
            Role::Computer => text.computers().into(),
            Role::Nameless => text.opponents().into(),
        })
    }

    pub fn bowl_name(self, bowl: Bowl) -> String {
        let text = self.lang.text().board;
        match (bowl, self.whose(bowl.side())) {
            (Bowl::Pit(_, pit), None) => text.your_pit(pit),
            (Bowl::Pit(_, pit), Some(whose)) => fill!(text.pit_of(pit, whose)),
            (Bowl::Store(_), None) => text.your_store().into(),
            (Bowl::Store(_), Some(whose)) => text.store_of(whose),
        }
    }
}
