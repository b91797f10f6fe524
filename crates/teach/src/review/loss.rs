//! How a game was lost.

use std::cmp::Ordering;

use kalaha_rules::Side;

use super::{Review, Standing};
use crate::verdict::LEAST_DECISIVE_ESTIMATE;

/// An estimate of this margin or more is too close to call.
const CLOSE: i8 = -2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HowLost {
    /// The loser's move at this ply threw the game away for good.
    Turned { ply: usize, proven: bool },
    /// The loser was last level at this ply, and no one move decided it.
    Slipped { ply: usize },
    /// The loser never had more than a loss against perfect play.
    LostFromStart { proven: bool },
    /// The loser gave up a game that was not lost.
    GaveUpEarly(Standing),
}

impl HowLost {
    /// `None` without a loser, and until the game is analysed back to where it was last level.
    pub fn of(review: &Review) -> Option<Self> {
        let loser = review.game().winner()?.opponent();
        let end = review.standing_of(loser, review.game().plies())?;
        if end.margin >= 0 {
            return Some(Self::GaveUpEarly(end));
        }
        let mut proven = end.proven;
        for ply in (0..review.game().plies()).rev() {
            let standing = review.standing_of(loser, ply)?;
            if standing.margin >= 0 {
                return Some(Self::after_level(review, loser, ply));
            }
            proven &= standing.proven;
        }
        Some(Self::LostFromStart { proven })
    }

    fn after_level(review: &Review, loser: Side, level: usize) -> Self {
        let turned = |ply: usize| {
            let (verdict, before) = (review.verdict(ply)?, review.standing_of(loser, ply)?);
            let loses = matches!(verdict.changed_result, Some((_, Ordering::Less)));
            let was_close = !before.proven && before.margin >= CLOSE && ply > level;
            let is_own = review.game().position_at(ply).turn() == Some(loser);
            (is_own && (loses || was_close && verdict.cost >= LEAST_DECISIVE_ESTIMATE))
                .then_some(Self::Turned { ply, proven: verdict.proven })
        };
        (level..review.game().plies()).find_map(turned).unwrap_or(Self::Slipped { ply: level })
    }

    pub const fn turning_ply(self) -> Option<usize> {
        match self {
            Self::Turned { ply, .. } => Some(ply),
            _ => None,
        }
    }
}
