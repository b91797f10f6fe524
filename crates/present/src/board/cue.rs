//! What there is to hear and feel at each moment of a move.

use kalaha_play::{Beat, Scene};
use kalaha_rules::{Bowl, MAX_STONES, Seats, Sowing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    pub fn during(scene: Scene, seats: Seats) -> Option<Self> {
        let Scene { sowing, beat } = scene;
        match beat {
            Beat::Sow(_) => {
                // Until a stone of this lift has landed, only its first beat has a sound: the last
                // stone of the lift before.
                let stroke = scene.stroke().filter(|it| it.landed > 0 || it.is_first)?;
                let landed = stroke.earlier_drops + usize::from(stroke.landed);
                Self::landing(&sowing, landed.checked_sub(1)?)
            }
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

    fn landing(sowing: &Sowing, sown: usize) -> Option<Self> {
        let bowl = sowing.drops().nth(sown)?;
        let (mut lying, mut left) = (sowing.before.count(bowl), sown + 1);
        for lift in sowing.lifts() {
            let kept = if lift.source == bowl && left > 0 { 0 } else { lying };
            lying = kept + lift.drops().take(left).filter(|drop| *drop == bowl).count() as u8;
            left = left.saturating_sub(lift.stones.into());
        }
        let (in_store, sown) = (matches!(bowl, Bowl::Store(_)), sown % usize::from(MAX_STONES));
        Some(Self::Landing { in_store, lying: lying - 1, sown: sown as u8 })
    }

    fn last_landing(sowing: &Sowing) -> Option<Self> {
        Self::landing(sowing, sowing.drops().count().checked_sub(1)?)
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
