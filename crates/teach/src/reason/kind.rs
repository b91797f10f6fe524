//! The kinds of reason, and the habit that avoids each. Commands, addresses and storage hold
//! their slugs, so those never change.

use kalaha_rules::{HouseRule, Position, Rules};
use strum::{EnumString, IntoStaticStr};

/// Each kind is named for what is wrong with the worse move.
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
    // The rest are found only under house rules.
    MissesHaul,
    MissesLaterHaul,
    MissesSeveralHauls,
    AllowsHaul,
    AllowsLaterHaul,
    AllowsSeveralHauls,
    /// In the better line the mover goes out first, and takes the rest.
    MissesFinish,
    /// In the worse line the opponent goes out first, and takes the rest.
    AllowsFinish,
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
                | Self::MissesHaul
                | Self::MissesLaterHaul
                | Self::MissesSeveralHauls
                | Self::MissesFinish
        )
    }

    /// Whether it is about all that a side stores in one or more turns.
    pub const fn is_haul(self) -> bool {
        matches!(
            self,
            Self::MissesHaul
                | Self::MissesLaterHaul
                | Self::MissesSeveralHauls
                | Self::AllowsHaul
                | Self::AllowsLaterHaul
                | Self::AllowsSeveralHauls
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
                | Self::MissesHaul
                | Self::AllowsHaul
        )
    }

    /// What would have avoided it in a game under `rules`.
    pub(super) const fn habit(self, rules: Rules) -> Habit {
        match self {
            Self::AllowsCapture => Habit::Guard,
            Self::MissesCapture => Habit::Capture,
            Self::MissesHaul if rules.has(HouseRule::Relay) => Habit::Relay,
            Self::MissesExtraMoves | Self::SpoilsExtraMove | Self::MissesHaul => Habit::ExtraMoves,
            Self::AllowsLaterCapture
            | Self::AllowsSeveralCaptures
            | Self::AllowsExtraMoves
            | Self::AllowsLaterExtraMoves
            | Self::AllowsHaul
            | Self::AllowsLaterHaul
            | Self::AllowsSeveralHauls => Habit::Foresee,
            Self::MissesLaterCapture | Self::MissesSeveralCaptures | Self::FillsEmptyPit => {
                Habit::Trap
            }
            Self::MissesLaterExtraMoves | Self::MissesLaterHaul | Self::MissesSeveralHauls => {
                Habit::Prepare
            }
            Self::SendsAcross | Self::KeepsSendingAcross | Self::BreaksHeap => Habit::Hoard,
            Self::FeedsOpponent | Self::MissesHoard => Habit::Starve,
            Self::ForcedAcross
            | Self::MissesForcingAcross
            | Self::GetsFewerAcross
            | Self::RunsOut
            | Self::EmptiesSide => Habit::Wait,
            Self::MissesFinish | Self::AllowsFinish => Habit::Finish,
        }
    }
}

/// What a player can practise. Each has a piece of advice and a lesson. The simplest is first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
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
    // The last two apply only under house rules.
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

    /// Nobody is close to running out until half of the stones are in the stores.
    pub(crate) fn applies_in(self, position: Position) -> bool {
        let is_about_the_end = matches!(self, Self::Starve | Self::Wait | Self::Finish);
        !is_about_the_end || 2 * position.in_pits() <= position.total()
    }

    /// Whether it comes more than once, and more often than any other.
    pub fn stands_out(self, habits: &[Self]) -> bool {
        let times = |habit: Self| habits.iter().filter(|it| **it == habit).count();
        times(self) > 1 && habits.iter().all(|it| *it == self || times(*it) < times(self))
    }

    /// The one that comes most often, with how often. Of equal ones, the simplest.
    pub fn commonest(habits: &[Self]) -> Option<(Self, usize)> {
        let counted =
            habits.iter().map(|habit| (*habit, habits.iter().filter(|it| *it == habit).count()));
        counted.min_by_key(|(habit, count)| (std::cmp::Reverse(*count), *habit))
    }
}
