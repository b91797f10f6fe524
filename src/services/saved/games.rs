use kalaha_play::{FinishedGame, GameAction, GameId, LiveGame, SaveSlot};
use kalaha_rules::{Game, Level};
use leptos::prelude::*;

use super::storage::Storage;
use crate::platform::{random, time};

/// The games in progress, and the latest finished ones.
#[derive(Clone, Copy)]
pub struct SavedGames(Storage);

impl SavedGames {
    pub fn get() -> Self {
        Self(Storage::get())
    }

    /// The game saved in `slot`, or else a new one.
    pub fn resume(self, slot: SaveSlot) -> LiveGame {
        LiveGame::resume(slot, random::game_id(), &self.0.read())
    }

    pub fn has_saved(self, slot: SaveSlot) -> bool {
        self.0.read().game(slot).is_some()
    }

    pub fn chosen_level(self) -> Level {
        self.0.read().defaults().level
    }

    /// Applies `action`, and saves what comes of it.
    pub fn apply(self, live: &mut LiveGame, action: GameAction) {
        let was_over = live.committed().game.position().is_over();
        self.0.write(|data| live.apply(action, data, time::now()));
        if !was_over && live.committed().game.position().is_over() {
            self.0.played.notify();
        }
    }

    /// Makes the running effect run again when another tab or an import has saved.
    pub fn track_other_tabs(self) {
        self.0.changed_elsewhere.track();
    }

    /// Newest first.
    pub fn finished(self) -> Vec<(GameId, FinishedGame)> {
        self.0.track_games();
        self.0.read().finished_games()
    }

    pub fn has(self, game: &Game) -> bool {
        self.0.read().has_game(game)
    }
}
