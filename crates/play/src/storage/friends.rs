//! The games with distant friends. Every change reads the game afresh, so tabs cannot undo each
//! other.

use std::cmp::Reverse;

use kalaha_rules::format_moves;

use super::{formats::FRIEND_GAMES, report::ImportReport, saved_data::SavedData};
use crate::{
    Arrival, FriendAction, FriendGame, GameId, Stage, Timestamp, TurnMessage, TwoPlayerOptions,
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

    /// Gives the key of the first game after `game` that has not ended.
    pub fn start_rematch(&mut self, game: &FriendGame, now: Timestamp) -> GameId {
        let mut rematch = game.rematch(now);
        while self.friend_game(rematch.id).is_some_and(|it| it.stage() == Stage::Over) {
            rematch = rematch.rematch(now);
        }
        self.start_friend_game(&rematch)
    }

    /// Applies the friend's new moves from `message`, unless the player must be asked first. Gives
    /// its game's key.
    pub fn receive(&mut self, message: &TurnMessage, now: Timestamp) -> (GameId, Arrival) {
        let lines = self.read_all(&FRIEND_GAMES).filter(|(_, it)| it.id == message.id);
        let Some((key, kept)) = lines.min_by_key(|(_, it)| it.arrival(message) == Arrival::Differs)
        else {
            let game =
                FriendGame::received(message, self.value::<TwoPlayerOptions>().own_name, now);
            return (self.start_friend_game(&game), Arrival::New);
        };
        self.change_friend_game(key, now, |game| _ = game.receive(message));
        (key, kept.arrival(message))
    }

    /// If a link replaces moves that the friend has seen, those are kept as a game of their own.
    pub fn act_with_friend(&mut self, key: GameId, action: FriendAction, now: Timestamp) {
        if let (FriendAction::Adopt(message), Some(kept)) = (&action, self.friend_game(key))
            && kept.would_lose(message)
        {
            self.save_friend_game(key.of_line(&kept.game), &kept);
        }
        self.change_friend_game(key, now, |game| game.apply(action));
    }

    /// Deletes a game that the player has agreed to lose. A backup does not bring it back, but a
    /// link does.
    pub fn delete_friend_game(&mut self, key: GameId) {
        if let Some(game) = self.friend_game(key) {
            self.delete(&FRIEND_GAMES.key_of(key));
            self.remember_discarded(vec![(game.id, format_moves(game.game.moves()))]);
        }
    }

    fn change_friend_game(&mut self, key: GameId, at: u64, change: impl FnOnce(&mut FriendGame)) {
        let Some(before) = self.friend_game(key) else { return };
        let mut game = before.clone();
        change(&mut game);
        if game != before {
            game.at = at;
            self.save_friend_game(key, &game);
        }
    }

    fn save_friend_game(&mut self, key: GameId, game: &FriendGame) {
        self.write(&FRIEND_GAMES.key_of(key), FRIEND_GAMES.encode(game));
    }

    /// Two lines of one game are kept side by side.
    pub(super) fn merge_friend_games(&mut self, other: &Self, report: &mut ImportReport) {
        for (_, new) in other.read_all(&FRIEND_GAMES) {
            let is_same_line = |it: &FriendGame| {
                it.id == new.id && (it.game.continues(&new.game) || new.game.continues(&it.game))
            };
            let kept = self.read_all(&FRIEND_GAMES).find(|(_, it)| is_same_line(it));
            let key = match kept {
                Some((key, kept)) if new.is_later_than(&kept) => key,
                Some(_) => continue,
                None if self.was_discarded(new.id, &format_moves(new.game.moves())) => {
                    report.discarded += 1;
                    continue;
                }
                None if self.friend_game(new.id).is_some() => new.id.of_line(&new.game),
                None => new.id,
            };
            self.save_friend_game(key, &new);
            report.friend_games += 1;
        }
    }
}
