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

    pub fn percent(&self) -> f64 {
        let games = (self.wins + self.draws + self.losses).max(1) as f64;
        100.0 * (self.wins as f64 + self.draws as f64 / 2.0) / games
    }
}
