//! The player's rating, which follows from the results.

use kalaha_rules::{Outcome, Strength, Variant};
use serde::{Deserialize, Serialize};

use crate::{GameResult, Timestamp};

/// A rating is kept in this many parts to a point, so that small steps add up.
const PARTS: i32 = 100;
/// Each point between two players is worth this many hundredths of a stone in the final margin.
const STONES_FOR_A_POINT: i32 = 90;
/// A larger margin than this says no more.
const WIDEST_MARGIN: i32 = 36;
/// The rating is the mean of what the games say, in which no game counts for less than one in this
/// many. So it settles, and still follows a player who improves.
const MEMORY: i32 = 15;
/// The most points that one game moves it.
const LARGEST_STEP: i32 = 20;
/// A win with help counts one in this many.
const HELPED_SHARE: i32 = 3;

/// A margin says more than a win or a loss, so the rating moves by how far the margin was from the
/// expected one. A win never lowers it, and a loss never raises it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rating {
    parts: i32,
    games: i32,
}

impl Rating {
    /// A rating that no game has said anything about yet.
    pub fn starting_at(strength: Strength) -> Self {
        Self { parts: PARTS * i32::from(strength.points()), games: 0 }
    }

    pub fn strength(self) -> Strength {
        Strength::clamped((self.parts + PARTS / 2) / PARTS)
    }

    #[must_use]
    pub fn after(self, result: &GameResult) -> Self {
        let in_parts = |stones: i32| stones * PARTS * 100 / STONES_FOR_A_POINT;
        let widest = in_parts(WIDEST_MARGIN);
        let expected = self.parts - Self::starting_at(result.computer.strength()).parts;
        let surprise =
            in_parts(result.margin.into()).clamp(-widest, widest) - expected.clamp(-widest, widest);
        let games = MEMORY.min(self.games + 1);
        let step = (surprise / games).clamp(-LARGEST_STEP * PARTS, LARGEST_STEP * PARTS);
        let step = match result.outcome() {
            Outcome::Loss => step.min(0),
            _ if result.helped && step > 0 => step / HELPED_SHARE,
            Outcome::Win => step.max(0),
            Outcome::Draw => step,
        };
        Self { parts: (self.parts + step).clamp(0, Self::starting_at(Strength::FULL).parts), games }
    }
}

/// A variant's ratings over time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RatingHistory {
    pub first: Strength,
    /// Each game, oldest first, with the rating after it.
    pub games: Vec<(GameResult, Strength)>,
}

impl RatingHistory {
    /// `results` are those of all variants, oldest first. Another variant starts from what the
    /// standard game's rating was when it was first played.
    pub fn of(variant: Variant, results: &[GameResult]) -> Self {
        let begun = results.iter().position(|it| it.variant == variant).unwrap_or(results.len());
        let first = match variant {
            Variant::STANDARD => Strength::FIRST,
            _ => Self::of(Variant::STANDARD, &results[..begun]).now(),
        };
        let mut rating = Rating::starting_at(first);
        let rated = results.iter().filter(|it| it.variant == variant).map(|result| {
            rating = rating.after(result);
            (*result, rating.strength())
        });
        Self { first, games: rated.collect() }
    }

    pub fn now(&self) -> Strength {
        self.games.last().map_or(self.first, |(_, rating)| *rating)
    }

    /// The ratings before and after the game with this `result`.
    pub fn around(&self, result: &GameResult) -> Option<[Strength; 2]> {
        let index = self.games.iter().rposition(|(own, _)| own == result)?;
        let before = self.games[..index].last().map_or(self.first, |(_, rating)| *rating);
        Some([before, self.games[index].1])
    }
}

/// A strength that the player has set for the adaptive opponent, in place of the rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetStrength {
    pub variant: Variant,
    pub strength: Strength,
    pub at: Timestamp,
}
