//! The kinds of reason, and the habit that avoids each. Commands, addresses and storage hold
//! their slugs, so those never change.

use strum::{EnumString, IntoStaticStr};

/// Each is named for what is wrong with the worse move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum ReasonKind {
    AllowsCapture,
    AllowsLaterCapture,
    AllowsSeveralCaptures,
    MissesCapture,
    MissesLaterCapture,
    MissesSeveralCaptures,
    /// It drops a stone in the empty pit from which the next turn could have captured.
    FillsEmptyPit,
    MissesExtraMoves,
    /// It drops a stone in a pit that was ready to give an extra move.
    SpoilsExtraMove,
    MissesLaterExtraMoves,
    AllowsExtraMoves,
    AllowsLaterExtraMoves,
    SendsAcross,
    /// The same, summed over the mover's next turns.
    KeepsSendingAcross,
    /// In the better line, the opponent sends more across over the next turns.
    GetsFewerAcross,
    /// It sows a heap that the better line keeps to the end.
    BreaksHeap,
    /// The mover later has no move that keeps the stones at home.
    ForcedAcross,
    /// In the better line, the opponent has none.
    MissesForcingAcross,
    /// It gives stones to a side that was about to run out.
    FeedsOpponent,
    /// In the better line the opponent runs out, and the mover keeps the rest.
    MissesHoard,
    /// The mover runs out first, some turns later.
    RunsOut,
    /// The mover runs out in this very turn.
    EmptiesSide,
}

impl ReasonKind {
    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    /// Whether it is about something that the better move gets, and not what the worse suffers.
    pub const fn is_in_better_line(self) -> bool {
        matches!(
            self,
            Self::MissesCapture
                | Self::MissesLaterCapture
                | Self::MissesSeveralCaptures
                | Self::FillsEmptyPit
                | Self::MissesExtraMoves
                | Self::SpoilsExtraMove
                | Self::MissesLaterExtraMoves
                | Self::MissesForcingAcross
                | Self::GetsFewerAcross
                | Self::FeedsOpponent
                | Self::MissesHoard
        )
    }

    /// Whether it takes more than the move and its answer to see.
    pub const fn is_slow(self) -> bool {
        !matches!(
            self,
            Self::AllowsCapture
                | Self::MissesCapture
                | Self::MissesExtraMoves
                | Self::SpoilsExtraMove
                | Self::AllowsExtraMoves
                | Self::EmptiesSide
        )
    }

    pub const fn habit(self) -> Habit {
        match self {
            Self::AllowsCapture => Habit::Guard,
            Self::MissesCapture => Habit::Capture,
            Self::MissesExtraMoves | Self::SpoilsExtraMove => Habit::ExtraMoves,
            Self::AllowsLaterCapture
            | Self::AllowsSeveralCaptures
            | Self::AllowsExtraMoves
            | Self::AllowsLaterExtraMoves => Habit::Foresee,
            Self::MissesLaterCapture | Self::MissesSeveralCaptures | Self::FillsEmptyPit => {
                Habit::Trap
            }
            Self::MissesLaterExtraMoves => Habit::Prepare,
            Self::SendsAcross | Self::KeepsSendingAcross | Self::BreaksHeap => Habit::Hoard,
            Self::FeedsOpponent | Self::MissesHoard => Habit::Starve,
            Self::ForcedAcross
            | Self::MissesForcingAcross
            | Self::GetsFewerAcross
            | Self::RunsOut
            | Self::EmptiesSide => Habit::Wait,
        }
    }
}

/// What a player can practise. Each has a piece of advice and a lesson. The simplest is first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[non_exhaustive]
pub enum Habit {
    ExtraMoves,
    Capture,
    Guard,
    Prepare,
    Trap,
    Foresee,
    Hoard,
    Starve,
    Wait,
    /// These two take house rules.
    Relay,
    Finish,
}

impl Habit {
    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        slug.parse().ok()
    }

    /// The one that comes most often, with how often. Of equal ones, the simplest.
    pub fn commonest(habits: &[Self]) -> Option<(Self, usize)> {
        let counted =
            habits.iter().map(|habit| (*habit, habits.iter().filter(|it| *it == habit).count()));
        counted.min_by_key(|(habit, count)| (std::cmp::Reverse(*count), *habit))
    }
}
