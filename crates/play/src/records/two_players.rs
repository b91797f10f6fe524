//! Two people at one device: how they sit, the handicap, and their games so far.

use kalaha_rules::{Bowl, Pit, Position, Side};
use serde::{Deserialize, Serialize};

use crate::{Name, Names, Timestamp};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TwoPlayerOptions {
    pub names: Names,
    /// Whether they sit across from each other. `None` leaves it to the kind of device.
    pub facing: Option<bool>,
    pub tips: bool,
    pub handicap: Handicap,
    /// The name in games with distant friends.
    pub own_name: Name,
}

impl Default for TwoPlayerOptions {
    fn default() -> Self {
        let (names, handicap, own_name) = Default::default();
        Self { names, facing: None, tips: true, handicap, own_name }
    }
}

/// Stones that one side has in its store from the start. A game holds at most 72, so they come from
/// the pits: one from each, on both sides alike, beginning next to the stores.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    pub side: Side,
    pub stones: u8,
}

impl Default for Handicap {
    fn default() -> Self {
        Self { side: Side::USUAL, stones: 0 }
    }
}

impl Handicap {
    pub const SIZES: [u8; 5] = [0, 2, 4, 8, 12];

    /// `start` with the handicap given. A size that is not offered gives none.
    pub fn given(self, start: Position) -> Position {
        self.shift(start, 1).unwrap_or(start)
    }

    /// The handicap that a game from `start` has, and its start without that.
    pub fn of(start: Position) -> Option<(Self, Position)> {
        let side = start.leader()?;
        let handicap = Self { side, stones: start.store(side) };
        Some((handicap, handicap.shift(start, -1).filter(|even| even.setup().is_some())?))
    }

    fn shift(self, start: Position, sign: i8) -> Option<Position> {
        let stones = *Self::SIZES.iter().find(|size| **size == self.stones)?;
        let mut bowls = [0; Bowl::COUNT];
        for bowl in Bowl::all() {
            let change = match bowl {
                Bowl::Store(side) if side == self.side => stones as i8,
                Bowl::Pit(_, pit) if pit.index() + usize::from(stones / 2) >= Pit::COUNT => -1,
                _ => 0,
            };
            bowls[bowl.index()] = start.count(bowl).checked_add_signed(sign * change)?;
        }
        Position::new(start.rules(), bowls, start.turn()).ok()
    }
}

/// How a game at the table ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TwoPlayerResult {
    pub names: Names,
    pub winner: Option<Side>,
    pub at: Timestamp,
}

impl TwoPlayerResult {
    /// If this was a game between these two names: its winner, by the side that each name has now.
    pub fn between(self, Names([south, north]): Names) -> Option<Option<Side>> {
        let Names([then_south, then_north]) = self.names;
        if south.is_like(then_south) && north.is_like(then_north) {
            return Some(self.winner);
        }
        let has_swapped = south.is_like(then_north) && north.is_like(then_south);
        has_swapped.then(|| self.winner.map(Side::opponent))
    }
}

/// The games that two people have played against each other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RunningScore {
    /// South's and North's.
    pub wins: [usize; 2],
    pub draws: usize,
}
