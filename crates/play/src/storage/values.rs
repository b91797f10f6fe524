//! Every stored value. One that is listed here is checked for damage and is in the backup.

use kalaha_rules::{Game, Seats, Variant};
use serde::{Deserialize, Serialize};

use super::{
    analyses::KeptAnalysis,
    format::{AnyFormat, Format, Part},
    migrations::opponent_to_seats,
    waiting::WaitingGame,
};
use crate::{
    AdaptiveResult, FinishedGame, FriendGame, GameId, GameResult, Handicap, HouseChoice,
    MistakeBook, NewGameDefaults, PlayOptions, Progress, PuzzleNotes, SavedGame, Setting, Settings,
    TableOptions, adaptive::SetStrength, house::HouseResult, table::TableResult,
};

/// What every key starts with.
pub(super) const PREFIX: &str = "kalaha.";

const ALL: [&dyn AnyFormat; 20] = [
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
    &HOUSE_CHOICE,
    &HOUSE_RESULTS,
    &TABLE,
    &TABLE_RESULTS,
    &FRIEND_GAMES,
];

/// The page's first script reads `theme` and `language` without migrating.
pub(super) const SETTINGS: Format<Settings> = Format::plain("kalaha.settings", Part::Settings);

pub(super) const DEFAULTS: Format<NewGameDefaults> =
    Format::plain("kalaha.choices", Part::Defaults);

pub(super) const PROGRESS: Format<Progress> = Format::plain("kalaha.progress", Part::Progress);

const GAME: Format<SavedGame> = Format {
    key: "kalaha.game",
    part: Part::Game,
    migrations: &[opponent_to_seats],
    is_sound: |saved| SaveSlot::Ordinary.fits(saved),
    has_variant: Some(|saved| is_unusual(&saved.game)),
};

const TWO_PLAYERS: Format<SavedGame> = Format {
    key: "kalaha.two-players",
    part: Part::Game,
    migrations: &[opponent_to_seats],
    is_sound: |saved| SaveSlot::TwoPlayers.fits(saved),
    has_variant: Some(|saved| is_unusual(&saved.game)),
};

/// Each finished game has keys of its own, so two tabs have nothing to race on.
pub(super) const RESULTS: Format<GameResult> =
    Format { is_sound: GameResult::is_possible, ..Format::plain("kalaha.result.", Part::Result) };

/// They are apart from the levels' results, where a released version would miscount them.
pub(super) const ADAPTIVE_RESULTS: Format<AdaptiveResult> = Format {
    is_sound: AdaptiveResult::is_possible,
    ..Format::plain("kalaha.adaptive.", Part::Result)
};

/// The same goes for these.
pub(super) const HOUSE_RESULTS: Format<HouseResult> = Format {
    is_sound: |result| result.plain().is_possible() && result.variant != Variant::STANDARD,
    ..Format::plain("kalaha.house-result.", Part::Result)
};

pub(super) const HOUSE_CHOICE: Format<HouseChoice> =
    Format::plain("kalaha.house", Part::Setting(Setting::HouseRules));

pub(super) const TABLE: Format<TableOptions> =
    Format::plain("kalaha.table", Part::Setting(Setting::Table));

pub(super) const TABLE_RESULTS: Format<TableResult> =
    Format::plain("kalaha.table-result.", Part::Result);

pub(super) const FRIEND_GAMES: Format<FriendGame> =
    Format { is_sound: FriendGame::is_sound, ..Format::plain("kalaha.friend.", Part::FriendGame) };

pub(super) const SET_STRENGTH: Format<SetStrength> =
    Format::plain("kalaha.strength", Part::Defaults);

pub(super) const FINISHED: Format<FinishedGame> = Format {
    key: "kalaha.recent.",
    part: Part::FinishedGame,
    migrations: &[opponent_to_seats],
    is_sound: |finished| finished.game.has_ended(),
    has_variant: Some(|finished| is_unusual(&finished.game)),
};

pub(super) const WAITING: Format<WaitingGame> = Format {
    key: "kalaha.waiting.",
    part: Part::Game,
    migrations: &[],
    is_sound: |WaitingGame { saved, slot, .. }| match (slot, saved.seats.level()) {
        (Some(slot), _) => slot.fits(saved),
        (None, level) => level.is_some_and(|level| saved.seats == Seats::against(level)),
    },
    has_variant: Some(|waiting| is_unusual(&waiting.saved.game)),
};

/// Each game's id and its moves, oldest first.
pub(super) const DISCARDED: Format<Vec<(GameId, String)>> =
    Format::plain("kalaha.discarded", Part::DiscardedGames);

pub(super) const PUZZLE_NOTES: Format<PuzzleNotes> =
    Format::plain("kalaha.puzzles", Part::Progress);

pub(super) const OPTIONS: Format<PlayOptions> = Format::plain("kalaha.options", Part::Settings);

pub(super) const MISTAKES: Format<MistakeBook> = Format {
    has_variant: Some(|book| book.mistakes.iter().any(|it| !it.position.rules().is_standard())),
    ..Format::plain("kalaha.mistakes", Part::Mistakes)
};

pub(super) const ANALYSES: Format<KeptAnalysis> = Format::plain("kalaha.analysis.", Part::Analysis);

/// Whether it has house rules, a mixed start, a handicap, or 3 or 5 stones.
fn is_unusual(game: &Game) -> bool {
    let start = game.start();
    let is_varied = start.setup().is_some_and(|setup| setup.usual().is_none());
    is_varied || !start.rules().is_standard() || Handicap::of(start).is_some()
}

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
            Self::TwoPlayers => saved.seats == Seats::TWO_PEOPLE && saved.setup().is_some(),
        }
    }

    pub(super) const fn format(self) -> &'static Format<SavedGame> {
        match self {
            Self::Ordinary => &GAME,
            Self::TwoPlayers => &TWO_PLAYERS,
        }
    }
}
