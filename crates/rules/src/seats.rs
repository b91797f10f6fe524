//! Who plays each side.

use serde::{Deserialize, Serialize};

use crate::{Computer, Position, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// A person at this device.
    Person,
    /// A person somewhere else, such as the one who shared the game.
    Distant,
    Computer(Computer),
    /// The nameless other side of a puzzle or a lesson, whose moves are fixed.
    Scripted,
}

impl Seat {
    /// Here or far away.
    pub const fn is_human(self) -> bool {
        matches!(self, Self::Person | Self::Distant)
    }

    pub const fn computer(self) -> Option<Computer> {
        match self {
            Self::Computer(computer) => Some(computer),
            _ => None,
        }
    }
}

/// One seat for each side.
///
/// ```
/// use kalaha_rules::{Level, Seat, Seats, Side};
///
/// let seats = Seats::person_at(Side::North, Seat::Computer(Level::Easy.into()));
/// assert_eq!(seats.computer(), Some(Level::Easy.into()));
/// assert_eq!(seats.lone_human(), Some(Side::North));
/// assert_eq!(Seats::TWO_PEOPLE.lone_human(), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    south: Seat,
    north: Seat,
}

impl Seats {
    pub const TWO_PEOPLE: Self = Self { south: Seat::Person, north: Seat::Person };

    pub const fn person_at(side: Side, other: Seat) -> Self {
        Self { south: other, north: other }.with(side, Seat::Person)
    }

    /// The ordinary game, with the person in the [usual](Side::USUAL) seat.
    pub fn against(computer: impl Into<Computer>) -> Self {
        Self::person_at(Side::USUAL, Seat::Computer(computer.into()))
    }

    pub const fn of(self, side: Side) -> Seat {
        side.pick([self.south, self.north])
    }

    #[must_use]
    pub const fn with(self, side: Side, seat: Seat) -> Self {
        side.pick([Self { south: seat, ..self }, Self { north: seat, ..self }])
    }

    /// Whether a person at this device plays `side`.
    pub const fn is_here(self, side: Side) -> bool {
        matches!(self.of(side), Seat::Person)
    }

    /// The side of the only person in the game, here or far away.
    pub fn lone_human(self) -> Option<Side> {
        let is_human = |side: Side| self.of(side).is_human();
        Side::ALL.into_iter().find(|side| is_human(*side) && !is_human(side.opponent()))
    }

    pub const fn computer(self) -> Option<Computer> {
        match self.south {
            Seat::Computer(computer) => Some(computer),
            _ => self.north.computer(),
        }
    }

    /// The same seats, with `computer` in the place of any other.
    #[must_use]
    pub fn played_by(self, computer: Computer) -> Self {
        let moved = |seat: Seat| seat.computer().map_or(seat, |_| Seat::Computer(computer));
        Self { south: moved(self.south), north: moved(self.north) }
    }

    /// Who is to move, unless the game is over.
    pub fn to_move(self, position: &Position) -> Option<Seat> {
        position.turn().map(|side| self.of(side))
    }

    /// The seats that go with a [flipped](Position::flipped) position.
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self { south: self.north, north: self.south }
    }
}
