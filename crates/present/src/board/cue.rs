//! The sound and the vibration of each moment of a move.

use kalaha_play::{Beat, Scene};
use kalaha_rules::{Bowl, Seats, Sowing};

/// A struck note that dies away.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Note {
    pub hertz: f32,
    pub delay_seconds: f64,
    pub seconds: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// A stone lands, with the number of stones sown before it.
    Landing(Bowl, u8),
    Gathering,
    ExtraMove,
    Victory,
    Ending,
}

impl Cue {
    pub fn during(Scene { sowing, beat }: Scene) -> Option<Self> {
        match beat {
            Beat::Sow(latest) => {
                let landed = latest.checked_sub(Beat::FLIGHT)?;
                Some(Self::Landing(sowing.drops().nth(landed.into())?, landed))
            }
            Beat::Strike | Beat::Halt => Some(Self::last_landing(&sowing)),
            Beat::Capture | Beat::Sweep => Some(Self::Gathering),
            Beat::Aim => None,
        }
    }

    pub fn after(sowing: &Sowing, seats: Seats) -> Self {
        match sowing.after.winner() {
            _ if sowing.gives_extra_move() => Self::ExtraMove,
            _ if !sowing.after.is_over() => Self::last_landing(sowing),
            Some(winner) if seats.of(winner).is_human() => Self::Victory,
            _ => Self::Ending,
        }
    }

    const fn last_landing(sowing: &Sowing) -> Self {
        Self::Landing(sowing.last, sowing.lifted().saturating_sub(1))
    }

    pub fn notes(self) -> Vec<Note> {
        let tune = |pitches: &[f32], gap: f64, seconds: f64| {
            let note = |(step, hertz): (u8, &f32)| Note {
                hertz: *hertz,
                delay_seconds: f64::from(step) * gap,
                seconds,
            };
            (0..).zip(pitches).map(note).collect()
        };
        match self {
            Self::Landing(Bowl::Store(_), _) => tune(&[760.0], 0.0, 0.09),
            Self::Landing(_, index) => tune(&[1300.0 + f32::from(index % 8) * 55.0], 0.0, 0.045),
            Self::Gathering => tune(&[1500.0, 1150.0, 1380.0, 980.0, 820.0], 0.07, 0.06),
            Self::ExtraMove => tune(&[784.0, 1047.0], 0.09, 0.2),
            Self::Victory => tune(&[523.0, 659.0, 784.0, 1047.0], 0.12, 0.5),
            Self::Ending => tune(&[440.0, 349.0], 0.16, 0.4),
        }
    }

    pub const fn buzz_millis(self) -> Option<u32> {
        match self {
            Self::Landing(..) | Self::Ending => None,
            Self::ExtraMove => Some(15),
            Self::Gathering => Some(35),
            Self::Victory => Some(120),
        }
    }
}
