//! A player's score over many games.

/// A draw scores a half.
pub struct Score {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Score {
    /// `margins` are the player's own.
    pub fn of(margins: &[i8]) -> Self {
        let count = |sign| margins.iter().filter(|margin| margin.signum() == sign).count();
        Self { wins: count(1), draws: count(0), losses: count(-1) }
    }

    fn games(&self) -> f64 {
        (self.wins + self.draws + self.losses).max(1) as f64
    }

    pub fn percent(&self) -> f64 {
        100.0 * (self.wins as f64 + self.draws as f64 / 2.0) / self.games()
    }

    /// Wilson's 95% interval for the true percentage, which also holds when every game is won.
    /// It counts a draw as uncertain as any game, so it errs on the wide side.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (share, games) = (self.percent() / 100.0, self.games());
        let spread = Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt();
        [-spread, spread]
            .map(|it| 100.0 * ((games * share + Z * Z / 2.0 + it) / (games + Z * Z)).abs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let tenths = |wins, losses| {
            Score { wins, draws: 0, losses }.interval().map(|it| (it * 10.0).round())
        };
        assert_eq!([tenths(50, 50), tenths(0, 20)], [[404.0, 596.0], [0.0, 161.0]]);
    }
}
