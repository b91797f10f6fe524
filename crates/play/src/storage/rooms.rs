//! Finds the live games among the games with friends.

use super::{
    formats::{FRIEND_GAMES, IDENTITY},
    friends::is_others,
    saved_data::SavedData,
};
use crate::{FriendGame, GameId, Secret, Timestamp, TurnMessage};

impl SavedData {
    /// The game that is being played in the room that `secret` opens, with its key.
    pub fn game_in_room(&self, secret: Secret) -> Option<(GameId, FriendGame)> {
        let secret = secret.to_string();
        (self.envelopes(&FRIEND_GAMES))
            .filter(|(_, it)| it["data"]["way"]["live"]["secret"] == secret)
            .filter_map(|(key, it)| Some((key, FRIEND_GAMES.value(it)?)))
            .max_by_key(|(_, it)| it.room().map(|room| room.serial))
    }

    /// The key of the receiver's copy of the game in `message`. One that is not here yet is added.
    pub fn find_or_add(&mut self, message: &TurnMessage, now: Timestamp) -> GameId {
        match self.nearest_game(message) {
            Some((key, kept, arrival)) if kept.side != message.sender && !is_others(arrival) => key,
            _ => self
                .add_friend_game(message.id, &FriendGame::received(message, self.own_name(), now)),
        }
    }

    /// This browser's own secret. It becomes `random` if there is none yet.
    pub fn identity(&mut self, random: Secret) -> Secret {
        self.read(&IDENTITY, IDENTITY.key).unwrap_or_else(|| {
            self.write(IDENTITY.key, IDENTITY.encode(&random));
            random
        })
    }
}
