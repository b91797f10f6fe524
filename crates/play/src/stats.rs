//! Totals, derived from the stored results whenever they are shown.

use kalaha_rules::Level;

use crate::{Outcome, Record};

/// Wins in a row. A draw ends a streak.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: usize,
    pub best: usize,
}

impl Streaks {
    /// `records` come oldest first.
    fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        records.into_iter().fold(Self::default(), |streaks, record| {
            let current = if record.outcome() == Outcome::Win { streaks.current + 1 } else { 0 };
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

    /// `records` come oldest first.
    pub fn of(level: Level, records: &[Record]) -> Self {
        let games: Vec<&Record> = records.iter().filter(|record| record.level == level).collect();
        let ending_in = |outcome| games.iter().filter(move |game| game.outcome() == outcome);
        let latest = &games[games.len().saturating_sub(Self::CHARTED_GAMES)..];
        Self {
            wins: ending_in(Outcome::Win).count(),
            draws: ending_in(Outcome::Draw).count(),
            losses: ending_in(Outcome::Loss).count(),
            unaided_wins: ending_in(Outcome::Win).filter(|game| !game.helped).count(),
            streaks: Streaks::of(games.iter().copied()),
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
        let records = [
            (Level::Let, 4, false),
            (Level::Let, 2, true),
            (Level::Mester, -20, false),
            (Level::Let, 10, false),
            (Level::Let, 0, false),
            (Level::Let, -6, false),
            (Level::Let, 8, true),
        ]
        .map(|(level, margin, helped)| Record { level, margin, helped, at: 0 });

        let expected = LevelStats {
            wins: 4,
            draws: 1,
            losses: 1,
            unaided_wins: 2,
            streaks: Streaks { current: 1, best: 3 },
            latest_margins: vec![4, 2, 10, 0, -6, 8],
        };
        assert_eq!(LevelStats::of(Level::Let, &records), expected);
    }
}
