//! Every stored value. One that is listed here is checked for damage and is in the backup.

use super::format::{AnyFormat, Format, Part};
use crate::{
    FinishedGame, FriendGame, GameId, GameResult, KeptAnalysis, MistakeBook, NextGame, Progress,
    PuzzleNotes, SaveSlot, SavedGame, Secret, SetStrength, Settings, TwoPlayerOptions,
    TwoPlayerResult, WaitingGame,
};

/// What every key starts with.
pub const PREFIX: &str = "kalaha.";

/// The page's first script reads `theme` and `language` without migrating, so they cannot move.
pub const SETTINGS: Format<Settings> = Format::new("kalaha.settings", 2, Part::Settings);
pub const NEXT_GAME: Format<NextGame> = Format::new("kalaha.choices", 2, Part::NextGame);
pub const SET_STRENGTHS: Format<Vec<SetStrength>> =
    Format::new("kalaha.strength", 2, Part::NextGame);
pub const TWO_PLAYER_OPTIONS: Format<TwoPlayerOptions> =
    Format::new("kalaha.table", 1, Part::TwoPlayers);

const ORDINARY_GAME: Format<SavedGame> =
    Format::new("kalaha.game", 4, Part::Game).checked(|saved| SaveSlot::Ordinary.fits(saved));
const TWO_PLAYER_GAME: Format<SavedGame> = Format::new("kalaha.two-players", 4, Part::Game)
    .checked(|saved| SaveSlot::TwoPlayers.fits(saved));
pub const WAITING: Format<WaitingGame> =
    Format::new("kalaha.waiting.", 3, Part::Game).checked(WaitingGame::is_valid);
pub const FRIEND_GAMES: Format<FriendGame> =
    Format::new("kalaha.friend.", 2, Part::FriendGame).checked(FriendGame::is_valid);
/// What this browser's keys to live games are made from. An import leaves it alone.
pub const IDENTITY: Format<Secret> = Format::new("kalaha.identity", 1, Part::TwoPlayers);
/// Each game's id and its moves, oldest first.
pub const DISCARDED: Format<Vec<(GameId, String)>> =
    Format::new("kalaha.discarded", 1, Part::DiscardedGames);

// Each finished game has keys of its own, so two tabs have nothing to race on.
pub const FINISHED: Format<FinishedGame> = Format::new("kalaha.recent.", 4, Part::FinishedGame)
    .checked(|finished: &FinishedGame| finished.game.has_ended());
pub const RESULTS: Format<GameResult> =
    Format::new("kalaha.result.", 2, Part::Result).checked(GameResult::is_possible);
pub const TWO_PLAYER_RESULTS: Format<TwoPlayerResult> =
    Format::new("kalaha.table-result.", 1, Part::Result);

pub const PROGRESS: Format<Progress> = Format::new("kalaha.progress", 1, Part::Progress);
pub const PUZZLE_NOTES: Format<PuzzleNotes> = Format::new("kalaha.puzzles", 1, Part::Progress);
pub const MISTAKES: Format<MistakeBook> = Format::new("kalaha.mistakes", 3, Part::Mistakes);
pub const ANALYSES: Format<KeptAnalysis> = Format::new("kalaha.analysis.", 1, Part::Analysis);

const ALL: &[&dyn AnyFormat] = &[
    &SETTINGS,
    &NEXT_GAME,
    &SET_STRENGTHS,
    &TWO_PLAYER_OPTIONS,
    &ORDINARY_GAME,
    &TWO_PLAYER_GAME,
    &WAITING,
    &FRIEND_GAMES,
    &IDENTITY,
    &DISCARDED,
    &FINISHED,
    &RESULTS,
    &TWO_PLAYER_RESULTS,
    &PROGRESS,
    &PUZZLE_NOTES,
    &MISTAKES,
    &ANALYSES,
];

pub const fn game_in(slot: SaveSlot) -> &'static Format<SavedGame> {
    match slot {
        SaveSlot::Ordinary => &ORDINARY_GAME,
        SaveSlot::TwoPlayers => &TWO_PLAYER_GAME,
    }
}

pub fn format_of(key: &str) -> Option<&'static dyn AnyFormat> {
    let is_single = |format: &dyn AnyFormat| format.key() == key && !key.ends_with('.');
    ALL.iter().copied().find(|format| is_single(*format) || format.id_in(key).is_some())
}

/// The keys that are not part of a collection.
pub fn single_keys() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|format| format.key()).filter(|key| !key.ends_with('.'))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::migrate::{envelope, upgrade};

    #[test]
    fn every_earlier_version_of_every_format_has_a_way_to_the_current_one() {
        for format in ALL {
            for version in 1..=format.version() {
                let upgraded: Value = upgrade(format.key(), envelope(version, json!({})));
                assert_eq!(upgraded["version"], format.version(), "{} {version}", format.key());
            }
        }
    }
}
