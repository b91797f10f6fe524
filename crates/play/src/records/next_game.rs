use kalaha_rules::{Computer, Setup, Side, StonesPerPit, Variant};
use serde::{Deserialize, Serialize};

use crate::SavedGame;

/// How the next game starts. The player chooses the variant, for both boards. The rest follows the
/// game against the computer, and is stored apart so that it outlives damage to that game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NextGame {
    pub variant: Variant,
    pub stones: StonesPerPit,
    pub computer: Computer,
    /// The side whose turn it is to start.
    pub next_starter: Side,
}

impl Default for NextGame {
    fn default() -> Self {
        let (variant, stones, computer) = Default::default();
        Self { variant, stones, computer, next_starter: Side::USUAL }
    }
}

impl NextGame {
    pub const fn setup(self) -> Setup {
        Setup { variant: self.variant, stones: self.stones }
    }

    /// Takes over the choices of a game against the computer.
    pub(crate) fn follow(&mut self, game: &SavedGame) {
        if let (Some(computer), Some(setup)) = (game.seats.computer(), game.setup()) {
            self.stones = setup.stones;
            self.computer = computer;
            self.next_starter = game.next_starter();
        }
    }
}
