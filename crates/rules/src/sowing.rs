//! One move, and the trace of what it did: lift, drop, capture, sweep.

use crate::{Bowl, HouseRule, Pit, Position, Side, Sweep};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("the game is over")]
    GameOver,
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Capture {
    /// The mover's pit where the last stone landed.
    pub pit: Pit,
    /// All that went to the store: the opposite pit's stones and the last stone.
    pub stones: u8,
}

/// One handful of a move. Only a relay has more than one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lift {
    pub mover: Side,
    /// The pit that was emptied, on either side.
    pub source: Bowl,
    pub stones: u8,
    /// Where the last of them landed.
    pub last: Bowl,
}

impl Lift {
    /// The bowl that each stone fell in, in order.
    pub fn drops(&self) -> impl Iterator<Item = Bowl> + use<> {
        path(self.source, self.mover).take(self.stones.into())
    }
}

/// A played move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sowing {
    pub before: Position,
    pub side: Side,
    pub pit: Pit,
    /// Where the last stone landed.
    pub last: Bowl,
    pub capture: Option<Capture>,
    pub sweep: Option<Sweep>,
    pub after: Position,
}

impl Sowing {
    /// The pit that was emptied first.
    pub const fn source(&self) -> Bowl {
        Bowl::Pit(self.side, self.pit)
    }

    /// How many stones were picked up from it.
    pub const fn lifted(&self) -> u8 {
        self.before.count(self.source())
    }

    /// The opponent's pit whose stones were captured, if it had any.
    pub fn captured_pit(&self) -> Option<Bowl> {
        self.capture.filter(|it| it.stones > 1).map(|capture| across(self.side, capture.pit))
    }

    /// The stones that the mover sowed or captured into the store, without any leftovers.
    pub fn stored(&self) -> u8 {
        let swept = self.sweep.filter(|it| it.side == self.side).map_or(0, |it| it.stones);
        self.after.store(self.side) - self.before.store(self.side) - swept
    }

    /// The side whose pits were emptied at the end of the game.
    pub fn swept_side(&self) -> Option<Side> {
        self.sweep.map(|sweep| self.before.taker_of(sweep.side))
    }

    /// Each handful, in order.
    pub fn lifts(&self) -> impl Iterator<Item = Lift> + use<> {
        let (mut position, mover, mut source) = (self.before, self.side, Some(self.source()));
        std::iter::from_fn(move || {
            let lift = position.lift(source?, mover);
            source = position.relays_from(lift.last).then_some(lift.last);
            Some(lift)
        })
    }

    /// The bowl that each stone of each lift fell in, in order.
    pub fn drops(&self) -> impl Iterator<Item = Bowl> + use<> {
        self.lifts().flat_map(|lift| lift.drops())
    }

    /// Whether the mover moves again. The end of the game beats a last stone in the store.
    pub fn gives_extra_move(&self) -> bool {
        self.after.turn() == Some(self.side)
    }
}

/// The turns of a line of play: all that a side sows before the other one moves. The last may be
/// unfinished.
pub fn turns(line: &[Sowing]) -> impl DoubleEndedIterator<Item = &[Sowing]> {
    line.chunk_by(|earlier, later| earlier.side == later.side)
}

const fn across(side: Side, pit: Pit) -> Bowl {
    Bowl::Pit(side.opponent(), pit.opposite())
}

/// The bowls after `source`, round and round, without the store of the mover's opponent.
fn path(source: Bowl, mover: Side) -> impl Iterator<Item = Bowl> {
    let skipped = Bowl::Store(mover.opponent());
    std::iter::successors(Some(source.next()), |bowl| Some(bowl.next()))
        .filter(move |bowl| *bowl != skipped)
}

impl Position {
    /// The position after the mover sows `pit`.
    pub fn play(&self, pit: Pit) -> Result<Self, MoveError> {
        self.sow(pit).map(|sowing| sowing.after)
    }

    /// Plays `pit` and tells what happened.
    pub fn sow(&self, pit: Pit) -> Result<Sowing, MoveError> {
        let side = self.turn.ok_or(MoveError::GameOver)?;
        let source = Bowl::Pit(side, pit);
        if self.count(source) == 0 {
            return Err(MoveError::EmptyPit(pit));
        }

        let mut after = *self;
        let mut last = after.lift(source, side).last;
        // This ends, because each lap leaves a stone in the mover's store.
        while after.relays_from(last) {
            last = after.lift(last, side).last;
        }
        let capture = after.capture_at(last, side);
        if last != Bowl::Store(side) {
            after.turn = Some(side.opponent());
        }
        let sweep = after.finish_if_over();
        Ok(Sowing { before: *self, side, pit, last, capture, sweep, after })
    }

    /// Every move that the mover has, from the left.
    pub fn sowings(&self) -> impl Iterator<Item = Sowing> + use<> {
        let position = *self;
        self.legal_moves().filter_map(move |pit| position.sow(pit).ok())
    }

    fn lift(&mut self, source: Bowl, mover: Side) -> Lift {
        let mut lift = Lift { mover, source, stones: self.take(source), last: source };
        for bowl in lift.drops() {
            self.add(bowl, 1);
            lift.last = bowl;
        }
        lift
    }

    const fn relays_from(&self, last: Bowl) -> bool {
        self.rules.has(HouseRule::Relay) && matches!(last, Bowl::Pit(..)) && self.count(last) > 1
    }

    fn capture_at(&mut self, last: Bowl, mover: Side) -> Option<Capture> {
        let Bowl::Pit(side, pit) = last else {
            return None;
        };
        let opposite = across(side, pit);
        let is_allowed = match self.count(opposite) {
            0 => self.rules.has(HouseRule::EmptyCapture),
            _ => !self.rules.has(HouseRule::NoCapture),
        };
        if side != mover || self.count(last) != 1 || !is_allowed {
            return None;
        }
        let stones = self.take(last) + self.take(opposite);
        self.add(Bowl::Store(mover), stones);
        Some(Capture { pit, stones })
    }
}
