//! Whether the board takes a move, and what a press on it does.

use kalaha_rules::{Bowl, Game, Pit, Position, Seats, Side};
use kalaha_text::Lang;
use strum::IntoStaticStr;

use crate::board::Frame;

/// Whose pits a page lets the player press.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Movers {
    /// Those of the people at this device.
    PeopleHere,
    Anyone,
    /// The board shows a wrong try by this side, and any of its pits is the next try.
    AnotherTry(Side),
    Nobody,
}

impl Movers {
    pub fn include(self, side: Side, seats: Seats) -> bool {
        match self {
            Self::PeopleHere => seats.is_here(side),
            Self::Anyone => true,
            Self::AnotherTry(trying) => side == trying,
            Self::Nobody => false,
        }
    }
}

/// How the board asks for a move without words.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Invitation {
    #[default]
    None,
    /// The pits that can be played light up.
    Light,
    /// A hand taps them too, for someone who has never played here.
    Hand,
}

impl Invitation {
    /// It lights up a person's pits until they have moved in `game`.
    pub fn before_first_move(game: &Game, seats: Seats) -> Self {
        let is_first = |side: &Side| game.sowings().iter().all(|sowing| sowing.side != *side);
        let mover = game.position().turn().filter(|side| seats.is_here(*side)).filter(is_first);
        if mover.is_some() { Self::Light } else { Self::None }
    }
}

/// The value of the board's `data-state`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Phase {
    Ready,
    Busy,
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardState {
    /// After the last sowing shown in full.
    pub position: Position,
    pub phase: Phase,
    pub seats: Seats,
    pub movers: Movers,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Press {
    Play(Pit),
    /// Finish the sowing that is being shown.
    Skip,
    /// The pit shakes, and a screen reader is told why.
    Refuse(Bowl, String),
    Nothing,
}

impl BoardState {
    pub fn new(frame: &Frame, seats: Seats, movers: Movers, is_thinking: bool) -> Self {
        let position = frame.position();
        let phase = match position.is_over() {
            true => Phase::Over,
            false if is_thinking || frame.scene.is_some() => Phase::Busy,
            false => Phase::Ready,
        };
        Self { position, phase, seats, movers }
    }

    /// The side whose pits can be played now.
    pub fn mover(&self) -> Option<Side> {
        if let Movers::AnotherTry(side) = self.movers {
            return Some(side).filter(|_| self.phase != Phase::Busy);
        }
        let turn = self.position.turn().filter(|_| self.phase == Phase::Ready);
        turn.filter(|side| self.movers.include(*side, self.seats))
    }

    pub fn can_play(&self, bowl: Bowl) -> bool {
        match self.movers {
            Movers::AnotherTry(_) => {
                matches!(bowl, Bowl::Pit(side, _) if self.mover() == Some(side))
            }
            _ => self.mover().is_some() && self.position.is_playable(bowl),
        }
    }

    /// A press by any means. While stones fly it finishes that sowing, and never plays.
    pub fn press(&self, lang: Lang, bowl: Option<Bowl>) -> Press {
        let text = lang.text().board;
        match (bowl, self.mover()) {
            _ if self.phase == Phase::Busy => Press::Skip,
            (Some(bowl @ Bowl::Pit(_, pit)), _) if self.can_play(bowl) => Press::Play(pit),
            (Some(bowl @ Bowl::Pit(side, pit)), Some(mover)) => match side == mover {
                true => Press::Refuse(bowl, text.empty_pit(pit)),
                false => Press::Refuse(bowl, text.not_your_pit().into()),
            },
            _ => Press::Nothing,
        }
    }
}
