//! The places on the board. Stones travel by rising [`Bowl::index`]:
//!
//! ```text
//!        12  11  10   9   8   7        North's pits 6..1
//!    13                           6    the stores
//!         0   1   2   3   4   5        South's pits 1..6
//! ```

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// One of the two rows of pits, with its store. [`Seats`](crate::Seats) says who plays it.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Side {
    South,
    North,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::South, Self::North];

    /// Where nothing says otherwise, a person plays this side, starts on it and has it nearest.
    pub const USUAL: Self = Self::South;

    /// This side's entry in a pair that is in the order of [`Self::ALL`].
    pub const fn pick<T: Copy>(self, [south, north]: [T; 2]) -> T {
        match self {
            Self::South => south,
            Self::North => north,
        }
    }

    /// The side's name in addresses, styles and stored data.
    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    pub const fn opponent(self) -> Self {
        self.pick([Self::North, Self::South])
    }

    /// The side's letter in the notation.
    pub const fn letter(self) -> char {
        self.pick(['s', 'n'])
    }

    const fn first_index(self) -> usize {
        self.pick([0, Pit::COUNT + 1])
    }
}

/// One of a side's six pits, counted from that side's own left. A move is a pit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Pit(u8);

impl Pit {
    pub const COUNT: usize = 6;
    pub const ALL: [Self; Self::COUNT] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The pit that players call `number`, 1 to 6.
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1..=6 => Some(Self(number - 1)),
            _ => None,
        }
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::from_number(u8::try_from(digit.to_digit(10)?).ok()?)
    }

    /// 1 to 6, where 6 is next to the store.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// 0 to 5.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The opponent's pit straight across the board.
    pub const fn opposite(self) -> Self {
        Self(5 - self.0)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl From<Pit> for u8 {
    fn from(pit: Pit) -> Self {
        pit.number()
    }
}

impl TryFrom<u8> for Pit {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::from_number(number).ok_or("a pit is a number from 1 to 6")
    }
}

/// Any hollow that holds stones: a pit or a store.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bowl {
    Pit(Side, Pit),
    Store(Side),
}

impl Bowl {
    pub const COUNT: usize = 2 * (Pit::COUNT + 1);

    /// Every bowl in sowing order, from South's first pit.
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::Pit(Side::South, Pit(0))), |bowl| Some(bowl.next()))
            .take(Self::COUNT)
    }

    pub const fn index(self) -> usize {
        match self {
            Self::Pit(side, pit) => side.first_index() + pit.index(),
            Self::Store(side) => side.first_index() + Pit::COUNT,
        }
    }

    pub const fn side(self) -> Side {
        match self {
            Self::Pit(side, _) | Self::Store(side) => side,
        }
    }

    /// The next bowl counter-clockwise.
    pub const fn next(self) -> Self {
        match self {
            Self::Pit(side, Pit(5)) => Self::Store(side),
            Self::Pit(side, Pit(index)) => Self::Pit(side, Pit(index + 1)),
            Self::Store(side) => Self::Pit(side.opponent(), Pit(0)),
        }
    }
}
