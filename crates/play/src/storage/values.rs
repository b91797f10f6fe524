//! Every stored value. One that is listed here is checked for damage and is in the backup.

use kalaha_rules::Seats;

use super::{
    format::{AnyFormat, Format},
    migrations::opponent_to_seats,
};
use crate::{FinishedGame, GameResult, NewGameDefaults, Progress, SavedGame, Settings};

/// What every key starts with.
pub(super) const PREFIX: &str = "kalaha.";

const ALL: [&dyn AnyFormat; 7] =
    [&SETTINGS, &DEFAULTS, &PROGRESS, &GAME, &TWO_PLAYERS, &RESULTS, &FINISHED];

/// The page's first script reads `theme` and `language` without migrating.
pub(super) const SETTINGS: Format<Settings> =
    Format { key: "kalaha.settings", migrations: &[], is_sound: |_| true };

pub(super) const DEFAULTS: Format<NewGameDefaults> =
    Format { key: "kalaha.choices", migrations: &[], is_sound: |_| true };

pub(super) const PROGRESS: Format<Progress> =
    Format { key: "kalaha.progress", migrations: &[], is_sound: |_| true };

const GAME: Format<SavedGame> = Format {
    key: "kalaha.game",
    migrations: &[opponent_to_seats],
    is_sound: |saved| saved.defaults().is_some(),
};

const TWO_PLAYERS: Format<SavedGame> = Format {
    key: "kalaha.two-players",
    migrations: &[opponent_to_seats],
    is_sound: |saved| saved.seats == Seats::TWO_PEOPLE && saved.stones().is_some(),
};

/// Each finished game has keys of its own, so two tabs have nothing to race on.
pub(super) const RESULTS: Format<GameResult> =
    Format { key: "kalaha.result.", migrations: &[], is_sound: GameResult::is_possible };

pub(super) const FINISHED: Format<FinishedGame> = Format {
    key: "kalaha.recent.",
    migrations: &[opponent_to_seats],
    is_sound: |finished| finished.game.position().is_over(),
};

pub(super) fn format_of(key: &str) -> Option<&'static dyn AnyFormat> {
    let is_single = |format: &dyn AnyFormat| format.key() == key && !key.ends_with('.');
    ALL.into_iter().find(|format| is_single(*format) || format.id_in(key).is_some())
}

/// The keys that are not part of a collection.
pub(super) fn single_keys() -> impl Iterator<Item = &'static str> {
    ALL.into_iter().map(AnyFormat::key).filter(|key| !key.ends_with('.'))
}

/// A place for one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveSlot {
    /// Against the computer, and counted.
    Ordinary,
    TwoPlayers,
}

impl SaveSlot {
    pub(super) const ALL: [Self; 2] = [Self::Ordinary, Self::TwoPlayers];

    pub(super) const fn format(self) -> &'static Format<SavedGame> {
        match self {
            Self::Ordinary => &GAME,
            Self::TwoPlayers => &TWO_PLAYERS,
        }
    }
}
