use kalaha_play::{
    Arrival, FriendAction, FriendGame, GameId, SavedData, Secret, Stage, StorageProblem,
    TurnMessage,
};
use leptos::prelude::*;

use super::storage::Storage;
use crate::platform::time;

/// The games with distant friends.
#[derive(Clone, Copy)]
pub struct SavedFriends(Storage);

impl SavedFriends {
    pub fn get() -> Self {
        Self(Storage::get())
    }

    pub fn game(self, key: GameId) -> Option<FriendGame> {
        self.0.track_games();
        self.0.read().friend_game(key)
    }

    /// Each with its key, those that wait for the player first.
    pub fn all(self) -> Vec<(GameId, FriendGame)> {
        self.0.track_games();
        self.0.read().friend_games()
    }

    /// How many games wait for the player to move or to send.
    pub fn turns(self) -> usize {
        self.all().iter().filter(|(_, game)| game.stage() <= Stage::ToSend).count()
    }

    pub fn start(self, game: &FriendGame) -> GameId {
        self.write(|data| data.start_friend_game(game))
    }

    pub fn start_rematch(self, game: &FriendGame) -> GameId {
        self.write(|data| data.start_rematch(game, time::now()))
    }

    pub fn is_saving(self) -> bool {
        !self.0.read().problems().contains(&StorageProblem::NotSaving)
    }

    pub fn receive(self, message: &TurnMessage) -> (GameId, Arrival) {
        self.write(|data| data.receive(message, time::now()))
    }

    pub fn has_deleted(self, message: &TurnMessage) -> bool {
        self.0.read().has_deleted(message)
    }

    pub fn act(self, key: GameId, action: FriendAction) {
        self.write(|data| data.act_with_friend(key, action, time::now()));
    }

    pub fn delete(self, key: GameId) {
        self.write(|data| data.delete_friend_game(key));
    }

    /// The live game that `secret` opens, with its key.
    pub fn in_room(self, secret: Secret) -> Option<(GameId, FriendGame)> {
        self.0.track_games();
        self.0.read().game_in_room(secret)
    }

    /// Lets live play, which keeps its own rules for these games, look at them.
    pub fn look<R>(self, look: impl FnOnce(&SavedData) -> R) -> R {
        self.0.track_games();
        look(&self.0.read())
    }

    /// Lets it change them.
    pub fn write<R>(self, change: impl FnOnce(&mut SavedData) -> R) -> R {
        let result = self.0.write(change);
        self.0.played.notify();
        result
    }
}
