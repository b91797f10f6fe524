//! Where the stones lie, whose turn it is, and by which rules.

use std::cmp::Ordering;

use crate::{Bowl, HouseRule, Pit, Rules, Side};

/// The most stones that a position holds.
pub const MAX_STONES: u8 = 72;

/// A legal position: at most [`MAX_STONES`] stones, and either the rules let the mover play on, or
/// the game is over and every stone is in a store.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) bowls: [u8; Bowl::COUNT],
    pub(crate) turn: Option<Side>,
    pub(crate) rules: Rules,
}

/// The stones that were left in one side's pits when the other ran out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sweep {
    /// Who took them.
    pub side: Side,
    pub stones: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("the position has {0} stones, and the most is {MAX_STONES}")]
    TooManyStones(u32),
    #[error("\"-\" marks a finished game, but there are stones in the pits")]
    NotSwept,
}

impl Position {
    /// Validates counts given in [`Bowl::index`] order. A position where the rules end the game
    /// comes back swept.
    pub fn new(
        rules: Rules,
        bowls: [u8; Bowl::COUNT],
        turn: Option<Side>,
    ) -> Result<Self, PositionError> {
        let total = bowls.iter().copied().map(u32::from).sum();
        if total > u32::from(MAX_STONES) {
            return Err(PositionError::TooManyStones(total));
        }
        let mut position = Self { bowls, turn, rules };
        if turn.is_none() && position.in_pits() > 0 {
            return Err(PositionError::NotSwept);
        }
        position.finish_if_over();
        Ok(position)
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The same stones, to be played by `rules`. These may end a game that the others let go on.
    #[must_use]
    pub fn under(&self, rules: Rules) -> Self {
        let mut position = Self { rules, ..*self };
        position.finish_if_over();
        position
    }

    /// Who takes the stones that are left in `side`'s pits at the end.
    pub const fn taker_of(&self, side: Side) -> Side {
        if self.rules.has(HouseRule::Finisher) { side.opponent() } else { side }
    }

    /// The side to move, or `None` when the game is over.
    pub const fn turn(&self) -> Option<Side> {
        self.turn
    }

    pub const fn is_over(&self) -> bool {
        self.turn.is_none()
    }

    pub const fn count(&self, bowl: Bowl) -> u8 {
        self.bowls[bowl.index()]
    }

    pub const fn store(&self, side: Side) -> u8 {
        self.count(Bowl::Store(side))
    }

    pub fn pits(&self, side: Side) -> [u8; Pit::COUNT] {
        Pit::ALL.map(|pit| self.count(Bowl::Pit(side, pit)))
    }

    /// The stones in one side's pits.
    pub fn on_side(&self, side: Side) -> u8 {
        self.pits(side).iter().sum()
    }

    /// The stones still in play.
    pub fn in_pits(&self) -> u8 {
        self.on_side(Side::South) + self.on_side(Side::North)
    }

    pub fn total(&self) -> u8 {
        self.bowls.iter().sum()
    }

    /// `side`'s store minus the opponent's. Once the game is over, this is the final margin.
    pub fn lead(&self, side: Side) -> i8 {
        self.store(side).cast_signed() - self.store(side.opponent()).cast_signed()
    }

    /// The side with the fuller store.
    pub fn leader(&self) -> Option<Side> {
        match self.lead(Side::South).cmp(&0) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }

    /// The mover's pits that have stones, from the left.
    pub fn legal_moves(&self) -> impl Iterator<Item = Pit> + Clone + use<> {
        let counts = self.turn.map(|side| self.pits(side)).unwrap_or_default();
        Pit::ALL.into_iter().filter(move |pit| counts[pit.index()] > 0)
    }

    /// Whether `bowl` is one of the mover's pits, and has stones.
    pub fn is_playable(&self, bowl: Bowl) -> bool {
        matches!(bowl, Bowl::Pit(side, _) if self.turn == Some(side)) && self.count(bowl) > 0
    }

    /// The position as if the mover had passed, which shows what the opponent threatens. With a
    /// late end the opponent may have no move.
    #[must_use]
    pub fn passed(&self) -> Self {
        Self { turn: self.turn.map(Side::opponent), ..*self }
    }

    /// The same position with the players' seats swapped.
    #[must_use]
    pub fn flipped(&self) -> Self {
        let mut bowls = self.bowls;
        bowls.rotate_left(Bowl::COUNT / 2);
        Self { bowls, ..self.passed() }
    }

    pub(crate) fn take(&mut self, bowl: Bowl) -> u8 {
        std::mem::take(&mut self.bowls[bowl.index()])
    }

    pub(crate) fn add(&mut self, bowl: Bowl, stones: u8) {
        self.bowls[bowl.index()] += stones;
    }

    /// Ends the game if an empty side does so, and tells who took what the other side had left.
    pub(crate) fn finish_if_over(&mut self) -> Option<Sweep> {
        let mover = self.turn?;
        let is_out =
            |side: &Side| self.on_side(*side) == 0 && self.rules.ends_when_empty(*side == mover);
        let swept = Side::ALL.into_iter().find(is_out)?.opponent();
        let stones = Pit::ALL.map(|pit| self.take(Bowl::Pit(swept, pit))).iter().sum();
        let side = self.taker_of(swept);
        self.add(Bowl::Store(side), stones);
        self.turn = None;
        (stones > 0).then_some(Sweep { side, stones })
    }
}
