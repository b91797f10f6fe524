//! The kinds of reason. `kalaha review` prints their slugs, so those never change.

use strum::IntoStaticStr;

use crate::RuleOfThumb;

/// Each kind is named for what is wrong with the worse move. The nearest come first: what happens
/// in the move's own turn, in the reply and in the next turn, and last what can only be counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum ReasonKind {
    /// It ends the game, and the opponent keeps the leftovers.
    EmptiesSide,
    /// It leaves the other side empty, and the opponent then takes the leftovers.
    EmptiesOtherSide,
    /// The better move ends the game, and takes the leftovers.
    MissesFinish,
    MissesCapture,
    /// It drops a stone in a pit that was ready to give an extra move.
    SpoilsExtraMove,
    MissesExtraMoves,
    /// The better turn sows more into the store, as a relay can.
    MissesHaul,
    /// The reply ends the game, and takes the leftovers.
    AllowsFinish,
    AllowsCapture,
    AllowsExtraMoves,
    AllowsHaul,
    /// It drops a stone in the empty pit from which the better move threatens a capture.
    FillsEmptyPit,
    /// The better move threatens a capture.
    MissesLaterCapture,
    /// It plays pit 6, which the better move leaves to grow.
    BreaksHeap,
    /// It gives the opponent waiting moves, by sowing into empty pits.
    FeedsOpponent,
    /// The better move leaves the opponent fewer waiting moves, by overfilling pits.
    MissesForcingAcross,
    SpendsWaitingMoves,
}

impl ReasonKind {
    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    /// The rule that the worse move breaks.
    pub const fn rule(self) -> RuleOfThumb {
        match self {
            Self::SpoilsExtraMove | Self::MissesExtraMoves | Self::MissesHaul => {
                RuleOfThumb::ExtraMoves
            }
            Self::MissesCapture | Self::MissesFinish => RuleOfThumb::Capture,
            Self::AllowsCapture | Self::AllowsFinish | Self::EmptiesOtherSide => RuleOfThumb::Guard,
            Self::AllowsExtraMoves | Self::AllowsHaul => RuleOfThumb::Block,
            Self::FillsEmptyPit | Self::MissesLaterCapture => RuleOfThumb::Trap,
            Self::EmptiesSide | Self::SpendsWaitingMoves => RuleOfThumb::Wait,
            Self::FeedsOpponent | Self::MissesForcingAcross => RuleOfThumb::Starve,
            Self::BreaksHeap => RuleOfThumb::Hoard,
        }
    }

    /// When it happens or can be seen: 0 is the mover's own turn, 1 the reply, and 2 the next turn.
    pub const fn turn(self) -> usize {
        match self.rule() {
            _ if self.ends_game() => 0,
            RuleOfThumb::Guard | RuleOfThumb::Block | RuleOfThumb::Starve => 1,
            RuleOfThumb::Trap => 2,
            _ => 0,
        }
    }

    /// Whether the worse move ends the game, and gives the leftovers away.
    pub const fn ends_game(self) -> bool {
        matches!(self, Self::EmptiesSide | Self::EmptiesOtherSide)
    }

    /// Whether it is about something that the better move does, and not what the worse leads to.
    pub const fn is_about_better_move(self) -> bool {
        matches!(self.rule(), RuleOfThumb::ExtraMoves | RuleOfThumb::Capture | RuleOfThumb::Trap)
    }
}
