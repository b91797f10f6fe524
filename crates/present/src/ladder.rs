//! The ladder of animals, and the stars that the player has won.

use kalaha_play::GameResult;
use kalaha_rules::{Animal, Computer, Outcome};
use kalaha_text::{Lang, fill};

/// The animals that the player has beaten, under any rules and with or without help.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stars([bool; Animal::ALL.len()]);

fn beats(result: &GameResult, animal: Animal) -> bool {
    result.computer == Computer::Animal(animal) && result.outcome() == Outcome::Win
}

impl Stars {
    pub fn of(results: &[GameResult]) -> Self {
        Self(Animal::ALL.map(|animal| results.iter().any(|result| beats(result, animal))))
    }

    /// Whether `result` is the first of `results` to win its animal's star.
    pub fn is_won_by(results: &[GameResult], result: &GameResult) -> bool {
        let first_win = |animal| results.iter().find(|it| beats(it, animal));
        result.computer.animal().and_then(first_win) == Some(result)
    }

    pub const fn has(&self, animal: Animal) -> bool {
        self.0[animal as usize]
    }

    /// The one above the strongest that is beaten, or else any that is left.
    pub fn next(&self) -> Option<Animal> {
        let strongest = Animal::ALL.into_iter().rfind(|animal| self.has(*animal));
        let any_left = || Animal::ALL.into_iter().find(|animal| !self.has(*animal));
        strongest.and_then(Animal::stronger).or_else(any_left)
    }

    pub fn summary(&self, lang: Lang) -> String {
        let done = self.0.iter().filter(|has| **has).count();
        fill!(lang.text().ladder.stars(all = self.0.len(), done))
    }
}
