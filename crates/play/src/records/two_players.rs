//! Two people at one device: how they sit, the handicap, and their games so far.

use kalaha_rules::{Bowl, Pit, Position, Setup, Side};
use serde::{Deserialize, Serialize};

use crate::{Name, Names, Setting, Timestamp};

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

impl TwoPlayerOptions {
    /// The head start is a person's, so it changes sides if their name does.
    #[must_use]
    pub fn renamed(self, names: Names) -> Self {
        let has_crossed = |side: Side| {
            let name = self.names.of(side);
            let is_at = |side| names.of(side).is_like(name);
            !name.is_empty() && is_at(side.opponent()) && !is_at(side)
        };
        let holder = self.handicap.side;
        // Someone without a name is known by being the other one.
        let known = if self.names.of(holder).is_empty() { holder.opponent() } else { holder };
        let side = if has_crossed(known) { holder.opponent() } else { holder };
        Self { names, handicap: Handicap { side, ..self.handicap }, ..self }
    }

    /// Takes from `other` whatever is still at its default here. A head start comes along only if
    /// it is between the same two people.
    #[must_use]
    pub(crate) fn merged(self, other: Self) -> Self {
        let agrees =
            |side| self.names.of(side).or(other.names.of(side)).is_like(other.names.of(side));
        let names = match Side::ALL.into_iter().all(agrees) {
            true => self.names.or(other.names),
            false => self.names,
        };
        let is_same_pair = other.names.is_empty() || names.is_swapped_from(other.names).is_some();
        let handicap = match self.handicap == Handicap::default() && is_same_pair {
            true => other.renamed(names).handicap,
            false => self.handicap,
        };
        let (facing, own_name) = (self.facing.or(other.facing), self.own_name.or(other.own_name));
        Self { names, facing, tips: self.tips && other.tips, handicap, own_name }
    }

    pub(crate) fn differences(self, other: Self) -> impl Iterator<Item = Setting> {
        let has_handicap = self.handicap.stones > 0 || other.handicap.stones > 0;
        let fields = [
            (Setting::Names, self.names != other.names),
            (Setting::Facing, self.facing != other.facing),
            (Setting::Tips, self.tips != other.tips),
            (Setting::Handicap, has_handicap && self.handicap != other.handicap),
            (Setting::OwnName, self.own_name != other.own_name),
        ];
        fields.into_iter().filter_map(|(setting, differs)| differs.then_some(setting))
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

    /// How a game from `start` was dealt, if any game starts so.
    pub fn dealt(start: Position) -> Option<(Self, Setup)> {
        let (handicap, even) = Self::of(start).unwrap_or((Self::default(), start));
        Some((handicap, even.setup()?))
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
    pub fn between(self, names: Names) -> Option<Option<Side>> {
        let is_swapped = names.is_swapped_from(self.names)?;
        Some(self.winner.map(|side| if is_swapped { side.opponent() } else { side }))
    }
}

/// The games that two people have played against each other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningScore {
    /// South's and North's.
    pub wins: [usize; 2],
    pub draws: usize,
}

impl RunningScore {
    /// With one more game, which is a draw if it has no `winner`.
    #[must_use]
    pub fn after(mut self, winner: Option<Side>) -> Self {
        let [south, north] = &mut self.wins;
        let count = match winner {
            Some(Side::South) => south,
            Some(Side::North) => north,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}
