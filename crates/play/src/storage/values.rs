//! Every stored value. One that is listed here is checked for damage and is in the backup.

use kalaha_rules::Seats;
use serde::{Deserialize, Serialize};

use super::{
    analyses::KeptAnalysis,
    format::{AnyFormat, Format, Part},
    migrations::opponent_to_seats,
    waiting::WaitingGame,
};
use crate::{
    AdaptiveResult, FinishedGame, GameId, GameResult, MistakeBook, NewGameDefaults, PlayOptions,
    Progress, PuzzleNotes, SavedGame, Settings, adaptive::SetStrength,
};

/// What every key starts with.
pub(super) const PREFIX: &str = "kalaha.";

const ALL: [&dyn AnyFormat; 15] = [
    &SETTINGS,
    &DEFAULTS,
    &PROGRESS,
    &GAME,
    &TWO_PLAYERS,
    &RESULTS,
    &FINISHED,
    &WAITING,
    &DISCARDED,
    &PUZZLE_NOTES,
    &OPTIONS,
    &MISTAKES,
    &ANALYSES,
    &ADAPTIVE_RESULTS,
    &SET_STRENGTH,
];

/// The page's first script reads `theme` and `language` without migrating.
pub(super) const SETTINGS: Format<Settings> =
    Format { key: "kalaha.settings", part: Part::Settings, migrations: &[], is_sound: |_| true };

pub(super) const DEFAULTS: Format<NewGameDefaults> =
    Format { key: "kalaha.choices", part: Part::Defaults, migrations: &[], is_sound: |_| true };

pub(super) const PROGRESS: Format<Progress> =
    Format { key: "kalaha.progress", part: Part::Progress, migrations: &[], is_sound: |_| true };

const GAME: Format<SavedGame> = Format {
    key: "kalaha.game",
    part: Part::Game,
    migrations: &[opponent_to_seats],
    is_sound: |saved| SaveSlot::Ordinary.fits(saved),
};

const TWO_PLAYERS: Format<SavedGame> = Format {
    key: "kalaha.two-players",
    part: Part::Game,
    migrations: &[opponent_to_seats],
    is_sound: |saved| SaveSlot::TwoPlayers.fits(saved),
};

/// Each finished game has keys of its own, so two tabs have nothing to race on.
pub(super) const RESULTS: Format<GameResult> = Format {
    key: "kalaha.result.",
    part: Part::Result,
    migrations: &[],
    is_sound: GameResult::is_possible,
};

/// They are apart from the levels' results, where a released version would miscount them.
pub(super) const ADAPTIVE_RESULTS: Format<AdaptiveResult> = Format {
    key: "kalaha.adaptive.",
    part: Part::Result,
    migrations: &[],
    is_sound: AdaptiveResult::is_possible,
};

pub(super) const SET_STRENGTH: Format<SetStrength> =
    Format { key: "kalaha.strength", part: Part::Defaults, migrations: &[], is_sound: |_| true };

pub(super) const FINISHED: Format<FinishedGame> = Format {
    key: "kalaha.recent.",
    part: Part::FinishedGame,
    migrations: &[opponent_to_seats],
    is_sound: |finished| finished.game.has_ended(),
};

pub(super) const WAITING: Format<WaitingGame> = Format {
    key: "kalaha.waiting.",
    part: Part::Game,
    migrations: &[],
    is_sound: |WaitingGame { saved, slot, .. }| match (slot, saved.seats.level()) {
        (Some(slot), _) => slot.fits(saved),
        (None, level) => level.is_some_and(|level| saved.seats == Seats::against(level)),
    },
};

/// Each game's id and its moves, oldest first.
pub(super) const DISCARDED: Format<Vec<(GameId, String)>> = Format {
    key: "kalaha.discarded",
    part: Part::DiscardedGames,
    migrations: &[],
    is_sound: |_| true,
};

pub(super) const PUZZLE_NOTES: Format<PuzzleNotes> =
    Format { key: "kalaha.puzzles", part: Part::Progress, migrations: &[], is_sound: |_| true };

pub(super) const OPTIONS: Format<PlayOptions> =
    Format { key: "kalaha.options", part: Part::Settings, migrations: &[], is_sound: |_| true };

pub(super) const MISTAKES: Format<MistakeBook> =
    Format { key: "kalaha.mistakes", part: Part::Mistakes, migrations: &[], is_sound: |_| true };

pub(super) const ANALYSES: Format<KeptAnalysis> =
    Format { key: "kalaha.analysis.", part: Part::Analysis, migrations: &[], is_sound: |_| true };

pub(super) fn format_of(key: &str) -> Option<&'static dyn AnyFormat> {
    let is_single = |format: &dyn AnyFormat| format.key() == key && !key.ends_with('.');
    ALL.into_iter().find(|format| is_single(*format) || format.id_in(key).is_some())
}

/// The keys that are not part of a collection.
pub(super) fn single_keys() -> impl Iterator<Item = &'static str> {
    ALL.into_iter().map(AnyFormat::key).filter(|key| !key.ends_with('.'))
}

/// A place for one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SaveSlot {
    /// Against the computer, and counted.
    Ordinary,
    TwoPlayers,
}

impl SaveSlot {
    pub(super) const ALL: [Self; 2] = [Self::Ordinary, Self::TwoPlayers];

    fn fits(self, saved: &SavedGame) -> bool {
        match self {
            Self::Ordinary => saved.defaults().is_some(),
            Self::TwoPlayers => saved.seats == Seats::TWO_PEOPLE && saved.stones().is_some(),
        }
    }

    pub(super) const fn format(self) -> &'static Format<SavedGame> {
        match self {
            Self::Ordinary => &GAME,
            Self::TwoPlayers => &TWO_PLAYERS,
        }
    }
}
