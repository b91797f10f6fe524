//! The games with distant friends. Every change reads the game afresh, so tabs cannot undo each
//! other.

use std::cmp::Reverse;

use super::{formats::FRIEND_GAMES, report::ImportReport, saved_data::SavedData};
use crate::{
    Arrival, FriendAction, FriendGame, GameId, Name, Stage, Timestamp, TurnMessage,
    TwoPlayerOptions,
};

impl SavedData {
    pub fn friend_game(&self, key: GameId) -> Option<FriendGame> {
        self.read(&FRIEND_GAMES, &FRIEND_GAMES.key_of(key))
    }

    /// Every game with a friend, with its key. Those that wait for the player come first, and then
    /// the newest.
    pub fn friend_games(&self) -> Vec<(GameId, FriendGame)> {
        let mut games: Vec<_> = self.read_all(&FRIEND_GAMES).collect();
        games.sort_by_cached_key(|(_, it)| (it.stage().max(Stage::ToSend), Reverse(it.at)));
        games
    }

    /// Stores `game` and returns its key. A game that is there already, as a rematch can be, stays
    /// as it is.
    pub fn start_friend_game(&mut self, game: &FriendGame) -> GameId {
        if self.friend_game(game.id).is_none() {
            self.save_friend_game(game.id, game);
        }
        game.id
    }

    /// Gives the key of the first game after `game` that has not ended. One that was deleted here
    /// is passed over too, since the friend may have it and would take its links for old ones.
    pub fn start_rematch(&mut self, game: &FriendGame, now: Timestamp) -> GameId {
        let is_used = |rematch: &FriendGame| match self.friend_game(rematch.id) {
            Some(kept) => kept.stage() == Stage::Over,
            None => self.was_discarded(rematch.id, &rematch.game),
        };
        let mut rematch = game.rematch(now);
        while is_used(&rematch) {
            rematch = rematch.rematch(now);
        }
        self.start_friend_game(&rematch)
    }

    /// Applies the friend's new moves from `message`, unless the player must be asked first. Gives
    /// its game's key.
    pub fn receive(&mut self, message: &TurnMessage, now: Timestamp) -> (GameId, Arrival) {
        let (new, arrival) = match self.nearest_game(message) {
            Some((_, kept, arrival @ Arrival::AnotherGuest)) => {
                (kept.with_another_guest(message, now), arrival)
            }
            Some((key, _, arrival)) => {
                self.change_friend_game(key, now, |game| _ = game.receive(message));
                return (key, arrival);
            }
            None => (FriendGame::received(message, self.own_name(), now), Arrival::New),
        };
        (self.add_friend_game(new.id, &new), arrival)
    }

    /// Whether the player has deleted the game that `message` is from.
    pub fn has_deleted(&self, message: &TurnMessage) -> bool {
        let is_gone = self.nearest_game(message).is_none_or(|(_, _, arrival)| is_others(arrival));
        is_gone && self.was_discarded(message.id, &message.game)
    }

    /// Of the games from the message's invitation, the one that it fits best.
    pub(super) fn nearest_game(
        &self,
        message: &TurnMessage,
    ) -> Option<(GameId, FriendGame, Arrival)> {
        let games = self.read_all(&FRIEND_GAMES);
        let games = games.filter(|(_, it)| it.id.invitation() == message.id.invitation());
        let (key, kept) = games.min_by_key(|(_, kept)| {
            let (arrival, is_own) = (kept.arrival(message), kept.side == message.sender);
            (is_others(arrival), arrival == Arrival::Differs, kept.id != message.id, is_own)
        })?;
        let arrival = kept.arrival(message);
        Some((key, kept, arrival))
    }

    /// If a link replaces moves that the friend has seen, those are kept as a game of their own.
    pub fn act_with_friend(&mut self, key: GameId, action: FriendAction, now: Timestamp) {
        if let (FriendAction::Adopt(message), Some(kept)) = (&action, self.friend_game(key))
            && kept.would_lose(message)
        {
            self.add_friend_game(key, &kept.without_room());
        }
        let own_name = self.own_name();
        self.change_friend_game(key, now, |game| game.apply(action, own_name, now));
    }

    /// Deletes a game that the player has agreed to lose. A backup does not bring it back, but a
    /// link does.
    pub fn delete_friend_game(&mut self, key: GameId) {
        if let Some(FriendGame { id, game, .. }) = self.friend_game(key) {
            self.delete(&FRIEND_GAMES.key_of(key));
            self.remember_discarded(id, &game);
            self.remember_discarded(id.invitation(), &game);
        }
    }

    /// What the player is called in games with friends.
    pub fn own_name(&self) -> Name {
        self.value::<TwoPlayerOptions>().own_name
    }

    pub fn change_friend_game(
        &mut self,
        key: GameId,
        at: u64,
        change: impl FnOnce(&mut FriendGame),
    ) {
        let Some(before) = self.friend_game(key) else { return };
        let mut game = before.clone();
        change(&mut game);
        if game != before {
            game.at = at;
            self.save_friend_game(key, &game);
        }
    }

    /// Stores `game` beside any that has the `wanted` key, and gives the key that it got.
    pub fn add_friend_game(&mut self, wanted: GameId, game: &FriendGame) -> GameId {
        let key = self.free_key(&FRIEND_GAMES, wanted);
        self.save_friend_game(key, game);
        key
    }

    fn save_friend_game(&mut self, key: GameId, game: &FriendGame) {
        self.write(&FRIEND_GAMES.key_of(key), FRIEND_GAMES.encode(game));
    }

    /// Two lines of one game are kept side by side, and so are its two players' copies.
    pub(super) fn merge_friend_games(&mut self, other: &Self, report: &mut ImportReport) {
        let mut all = Vec::from_iter(self.read_all(&FRIEND_GAMES));
        for (key, new) in other.read_all(&FRIEND_GAMES) {
            let related =
                all.iter_mut().filter(|(_, it)| it.id.invitation() == new.id.invitation());
            let same = related
                .filter_map(|entry| Some((entry.1.merged(&new)?, entry)))
                .min_by_key(|(_, (_, kept))| (kept.side != new.side, kept.id != new.id));
            match same {
                Some((merged, (_, kept))) if merged == *kept => continue,
                Some((merged, (key, kept))) => {
                    self.save_friend_game(*key, &merged);
                    *kept = merged;
                }
                None if self.was_discarded(new.id, &new.game) => {
                    report.discarded += 1;
                    continue;
                }
                None => all.push((self.add_friend_game(key, &new), new)),
            }
            report.friend_games += 1;
        }
    }
}

/// Whether the message is from a game with another guest.
pub(super) const fn is_others(arrival: Arrival) -> bool {
    matches!(arrival, Arrival::AnotherGuest | Arrival::OthersGame)
}
