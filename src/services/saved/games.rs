use kalaha_play::{
    FinishedGame, GameAction, GameId, GameNews, LiveGame, Names, NextGame, SaveSlot, SavedGame,
    WaitingGame,
};
use kalaha_rules::{Computer, Game, Position, Seats, Setup};
use leptos::prelude::*;

use super::storage::Storage;
use crate::{
    platform::{random, time},
    services::{notices::Notice, sentences::text},
};

/// The games in progress, those that wait, and the finished ones.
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

    /// How the player's games start.
    pub fn setup(self) -> Setup {
        self.0.read().value::<NextGame>().setup()
    }

    pub fn has_saved(self, slot: SaveSlot) -> bool {
        self.0.read().game(slot).is_some()
    }

    /// The game from `position` that waits under `key`, or else a new one. Without a `computer`,
    /// the saved choice applies.
    pub fn resume_from(
        self,
        position: Position,
        computer: Option<Computer>,
        key: Option<GameId>,
    ) -> LiveGame {
        let data = self.0.read();
        let seats = Seats::against(computer.unwrap_or_else(|| data.value::<NextGame>().computer));
        LiveGame::from_position(SavedGame::new(random::game_id(), seats, position), key, &data)
    }

    /// Applies `action`, and saves what comes of it.
    pub fn apply(self, live: &mut LiveGame, action: GameAction) {
        let was_under_way = live.committed().is_under_way();
        let news = self.0.write(|data| live.apply(action, data, time::now()));
        if was_under_way != live.committed().is_under_way() {
            self.0.played.notify();
        }
        if let Some(news) = news {
            self.tell(news);
        }
    }

    fn tell(self, news: GameNews) {
        let text = text().game;
        let line = match news {
            GameNews::Displaced => text.displaced(),
            GameNews::ReplacedElsewhere => text.replaced_elsewhere(),
        };
        self.0.notices.show(Notice::Info(line));
    }

    /// Newest first, each with its key.
    pub fn waiting(self) -> Vec<(GameId, WaitingGame)> {
        self.0.track_games();
        self.0.read().waiting_games()
    }

    /// The list is not refreshed, since the link that was pressed must stay until it has been
    /// followed.
    pub fn resume_waiting(self, key: GameId) {
        if self.0.write(|data| data.resume_waiting(key, time::now())) {
            self.tell(GameNews::Displaced);
        }
    }

    pub fn discard(self, key: GameId) {
        self.0.write(|data| data.discard_waiting(key));
        self.0.played.notify();
    }

    /// Makes the running effect run again when another tab or an import has saved.
    pub fn track_other_tabs(self) {
        self.0.changed_elsewhere.track();
    }

    /// The latest `count`, newest first.
    pub fn finished(self, count: usize) -> Vec<FinishedGame> {
        self.0.track_games();
        self.0.read().finished_games().take(count).map(|(_, game)| game).collect()
    }

    pub fn names_at_finish(self, game: &SavedGame) -> Option<Names> {
        self.0.track_games();
        self.0.read().names_at_finish(game)
    }

    pub fn people_of(self, game: &Game) -> Option<(Seats, Names)> {
        self.0.read().people_of(game)
    }

    pub fn was_finished_here(self, game: &Game, seats: Seats) -> bool {
        self.0.read().was_finished_here(game, seats)
    }
}
