//! What there is to hear and feel at each moment of a move.

use kalaha_play::{Beat, Scene};
use kalaha_rules::{Bowl, Seats, Sowing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// A stone lands where so many are `lying`, after so many were `sown`.
    Landing {
        in_store: bool,
        lying: u8,
        sown: u8,
    },
    /// It is `welcome` unless the computer takes the stones.
    Capture {
        stones: u8,
        is_welcome: bool,
    },
    Sweep {
        stones: u8,
    },
    ExtraMove,
    Victory,
    Ending,
}

impl Cue {
    pub fn during(Scene { sowing, beat }: Scene, seats: Seats) -> Option<Self> {
        match beat {
            Beat::Sow(latest) => Self::landing(&sowing, latest.checked_sub(Beat::FLIGHT)?),
            Beat::Halt if sowing.capture.is_some() => None,
            Beat::Strike | Beat::Halt => Self::last_landing(&sowing),
            Beat::Capture => Some(Self::Capture {
                stones: sowing.capture?.stones,
                is_welcome: seats.of(sowing.side).is_human(),
            }),
            Beat::Sweep => Some(Self::Sweep { stones: sowing.sweep?.stones }),
            Beat::Aim => None,
        }
    }

    pub fn after(sowing: &Sowing, seats: Seats) -> Option<Self> {
        match sowing.after.winner() {
            _ if sowing.gives_extra_move() => Some(Self::ExtraMove),
            Some(winner) if seats.of(winner).is_human() => Some(Self::Victory),
            _ if sowing.after.is_over() => Some(Self::Ending),
            _ if sowing.capture.is_some() => None,
            _ => Self::last_landing(sowing),
        }
    }

    fn landing(sowing: &Sowing, sown: u8) -> Option<Self> {
        let bowl = sowing.drops().nth(sown.into())?;
        let before = if bowl == sowing.source() { 0 } else { sowing.before.count(bowl) };
        let laps = sowing.drops().take(sown.into()).filter(|drop| *drop == bowl).count() as u8;
        Some(Self::Landing { in_store: matches!(bowl, Bowl::Store(_)), lying: before + laps, sown })
    }

    fn last_landing(sowing: &Sowing) -> Option<Self> {
        Self::landing(sowing, sowing.lifted().checked_sub(1)?)
    }

    pub const fn buzz_millis(self) -> Option<u32> {
        match self {
            Self::Landing { .. } | Self::Ending => None,
            Self::ExtraMove => Some(15),
            Self::Capture { .. } | Self::Sweep { .. } => Some(35),
            Self::Victory => Some(120),
        }
    }
}
