//! One move, and the trace of what it did: lift, drop, capture, sweep.

use crate::{Bowl, Pit, Position, Side};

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

/// The stones that one side kept when the other ran out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sweep {
    pub side: Side,
    pub stones: u8,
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
    /// The pit that was emptied.
    pub const fn source(&self) -> Bowl {
        Bowl::Pit(self.side, self.pit)
    }

    /// How many stones were picked up.
    pub const fn lifted(&self) -> u8 {
        self.before.count(self.source())
    }

    /// The opponent's pit whose stones were captured.
    pub fn captured_pit(&self) -> Option<Bowl> {
        self.capture.map(|capture| across(self.side, capture.pit))
    }

    /// The bowl that each lifted stone fell in, in order.
    pub fn drops(&self) -> impl Iterator<Item = Bowl> + use<> {
        path(self.source()).take(self.lifted().into())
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

/// The bowls after `source`, round and round, without the opponent's store.
fn path(source: Bowl) -> impl Iterator<Item = Bowl> {
    let skipped = Bowl::Store(source.side().opponent());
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
        let mut after = *self;
        let lifted = after.take(source);
        if lifted == 0 {
            return Err(MoveError::EmptyPit(pit));
        }

        let mut last = source;
        for bowl in path(source).take(lifted.into()) {
            after.add(bowl, 1);
            last = bowl;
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

    fn capture_at(&mut self, last: Bowl, mover: Side) -> Option<Capture> {
        let Bowl::Pit(side, pit) = last else {
            return None;
        };
        let opposite = across(side, pit);
        if side != mover || self.count(last) != 1 || self.count(opposite) == 0 {
            return None;
        }
        let stones = self.take(last) + self.take(opposite);
        self.add(Bowl::Store(mover), stones);
        Some(Capture { pit, stones })
    }
}
