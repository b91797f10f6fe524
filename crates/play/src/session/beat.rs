//! The steps in which a sowing is shown.

use kalaha_rules::Sowing;

use super::Stroke;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    /// The pit is marked before anything moves, so that the eye can find it.
    Aim,
    /// The [`Stroke`] with this index. In the first lift the stone with that index takes off, if
    /// there is one, and it lands [`Stroke::FLIGHT`] beats later.
    Sow(u8),
    /// The last stone has landed in an empty pit, across from the stones that it takes.
    Strike,
    Capture,
    /// A side is empty.
    Halt,
    Sweep,
}

impl Beat {
    /// The length at normal speed, unless a relay has sped up.
    pub const fn millis(self) -> u32 {
        match self {
            Self::Sow(_) => Stroke::MILLIS,
            Self::Strike | Self::Halt => 420,
            Self::Aim | Self::Capture => 560,
            Self::Sweep => 720,
        }
    }

    pub(crate) fn all_of(
        sowing: &Sowing,
        is_announced: bool,
    ) -> impl Iterator<Item = Self> + use<> {
        (is_announced.then_some(Self::Aim).into_iter())
            .chain((0..Stroke::all_of(sowing).len() as u8).map(Self::Sow))
            .chain(sowing.capture.into_iter().flat_map(|_| [Self::Strike, Self::Capture]))
            .chain(sowing.sweep.into_iter().flat_map(|_| [Self::Halt, Self::Sweep]))
    }
}

/// The sowing that is being shown, and how far it has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scene {
    pub sowing: Sowing,
    pub beat: Beat,
}

impl Scene {
    /// `None` unless stones are being sown.
    pub fn stroke(&self) -> Option<Stroke> {
        let Beat::Sow(index) = self.beat else { return None };
        Stroke::all_of(&self.sowing).get(usize::from(index)).copied()
    }

    /// The length at normal speed.
    pub fn millis(&self) -> u32 {
        self.stroke().map_or(self.beat.millis(), |stroke| stroke.millis)
    }
}
