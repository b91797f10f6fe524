//! Totals, derived from the stored results whenever they are shown.

use kalaha_rules::Outcome;

use crate::GameResult;

/// Wins in a row. A draw ends a streak.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: usize,
    pub best: usize,
}

impl Streaks {
    /// `results` come oldest first.
    fn of<'a>(results: impl IntoIterator<Item = &'a GameResult>) -> Self {
        results.into_iter().fold(Self::default(), |streaks, result| {
            let current = if result.outcome() == Outcome::Win { streaks.current + 1 } else { 0 };
            Self { current, best: streaks.best.max(current) }
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LevelStats {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// The wins that came without *Hint* or *Undo*.
    pub unaided_wins: usize,
    pub streaks: Streaks,
    /// The margins of up to [`Self::CHARTED_GAMES`] of the latest games, oldest first.
    pub latest_margins: Vec<i8>,
}

impl LevelStats {
    pub const CHARTED_GAMES: usize = 20;

    /// `games` are those against one opponent, oldest first.
    pub fn of(games: &[GameResult]) -> Self {
        let ending_in = |outcome| games.iter().filter(move |game| game.outcome() == outcome);
        let latest = &games[games.len().saturating_sub(Self::CHARTED_GAMES)..];
        Self {
            wins: ending_in(Outcome::Win).count(),
            draws: ending_in(Outcome::Draw).count(),
            losses: ending_in(Outcome::Loss).count(),
            unaided_wins: ending_in(Outcome::Win).filter(|game| !game.helped).count(),
            streaks: Streaks::of(games),
            latest_margins: latest.iter().map(|game| game.margin).collect(),
        }
    }

    pub const fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_or_a_loss_ends_a_streak() {
        let (variant, computer) = Default::default();
        let results = [(4, false), (2, true), (10, false), (0, false), (-6, false), (8, true)]
            .map(|(margin, helped)| GameResult { variant, computer, margin, helped, at: 0 });

        let expected = LevelStats {
            wins: 4,
            draws: 1,
            losses: 1,
            unaided_wins: 2,
            streaks: Streaks { current: 1, best: 3 },
            latest_margins: vec![4, 2, 10, 0, -6, 8],
        };
        assert_eq!(LevelStats::of(&results), expected);
    }
}
