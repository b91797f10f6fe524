//! Totals, derived from the stored results whenever they are shown.

use kalaha_rules::{Level, Outcome};

use crate::{AdaptiveResult, GameResult};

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
    /// The wins that came without Tip or Fortryd.
    pub unaided_wins: usize,
    pub streaks: Streaks,
    /// The margins of up to [`Self::CHARTED_GAMES`] of the latest games, oldest first.
    pub latest_margins: Vec<i8>,
}

impl LevelStats {
    pub const CHARTED_GAMES: usize = 20;

    /// `results` come oldest first.
    pub fn of(level: Level, results: &[GameResult]) -> Self {
        Self::of_games(&results.iter().copied().filter(|it| it.level == level).collect::<Vec<_>>())
    }

    /// `results` come oldest first.
    pub fn of_adaptive(results: &[AdaptiveResult]) -> Self {
        let plain = |&AdaptiveResult { strength, margin, helped, at }: &AdaptiveResult| {
            GameResult { level: strength.nearest_level(), margin, helped, at }
        };
        Self::of_games(&results.iter().map(plain).collect::<Vec<_>>())
    }

    fn of_games(games: &[GameResult]) -> Self {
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
    fn totals_and_streaks_are_for_one_level() {
        let results = [
            (Level::Let, 4, false),
            (Level::Let, 2, true),
            (Level::Mester, -20, false),
            (Level::Let, 10, false),
            (Level::Let, 0, false),
            (Level::Let, -6, false),
            (Level::Let, 8, true),
        ]
        .map(|(level, margin, helped)| GameResult { level, margin, helped, at: 0 });

        let expected = LevelStats {
            wins: 4,
            draws: 1,
            losses: 1,
            unaided_wins: 2,
            streaks: Streaks { current: 1, best: 3 },
            latest_margins: vec![4, 2, 10, 0, -6, 8],
        };
        assert_eq!(LevelStats::of(Level::Let, &results), expected);
    }
}
