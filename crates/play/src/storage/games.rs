//! The game on each board, and the finished games.

use kalaha_rules::{Game, Seats};

use super::{
    formats::{FINISHED, game_in},
    saved_data::SavedData,
};
use crate::{
    FinishedGame, GameId, GameResult, Names, NextGame, SaveSlot, SavedGame, Timestamp,
    TwoPlayerOptions, TwoPlayerResult,
};

/// How many finished games are kept whole.
pub const RECENT_GAMES: usize = 50;

impl SavedData {
    pub fn game(&self, slot: SaveSlot) -> Option<SavedGame> {
        self.read(game_in(slot), game_in(slot).key)
    }

    pub(crate) fn save_game(&mut self, slot: SaveSlot, game: &SavedGame) {
        self.write(game_in(slot).key, game_in(slot).encode(game));
        self.change(|next: &mut NextGame| next.follow(game));
    }

    /// Keeps a finished game for review, and its result if it `counts`.
    pub(crate) fn finish(&mut self, saved: &SavedGame, counts: bool, at: Timestamp) {
        if counts
            && let Some(result) = GameResult::of(saved, at)
            && self.keep_best_result(saved.id, &result)
        {
            self.note_strength_played(&result);
        }
        let mut names = Names::NONE;
        if saved.seats == Seats::TWO_PEOPLE {
            names = self.value::<TwoPlayerOptions>().names;
            let result = TwoPlayerResult { names, winner: saved.game.winner(), at };
            self.keep_two_player_result(saved.id, &result);
        }
        let finished = FinishedGame { seats: saved.seats, game: saved.game.clone(), at, names };
        self.keep_finished(saved.id, &finished);
        self.forget_old_games();
    }

    /// A game that is finished in two ways is kept in both.
    pub(super) fn keep_finished(&mut self, id: GameId, finished: &FinishedGame) {
        for key in [id, id.of_line(&finished.game)].map(|key| FINISHED.key_of(key)) {
            match self.read(&FINISHED, &key) {
                None => return self.write(&key, FINISHED.encode(finished)),
                Some(kept) if kept.game == finished.game => return,
                Some(_) => {}
            }
        }
    }

    /// The latest finished games, newest first.
    pub fn finished_games(&self) -> Vec<(GameId, FinishedGame)> {
        let mut games: Vec<_> = self.read_all(&FINISHED).collect();
        games.sort_by_cached_key(|(_, finished)| finished.at);
        games.reverse();
        games
    }

    /// Whether this very game was played to its end here.
    pub fn was_finished_here(&self, game: &Game, seats: Seats) -> bool {
        self.read_all(&FINISHED).any(|(_, own)| own.seats == seats && own.game == *game)
    }

    /// Who played this very game here, if two people did.
    pub fn people_of(&self, game: &Game) -> Option<(Seats, Names)> {
        let mut with_friends = self.friend_games().into_iter().map(|(_, it)| it);
        let mut finished = self.read_all(&FINISHED).map(|(_, it)| it);
        let is_at_table = |it: &FinishedGame| it.seats == Seats::TWO_PEOPLE && it.game == *game;
        let friends = with_friends.find(|it| it.game == *game).map(|it| (it.seats(), it.names));
        friends.or_else(|| finished.find(is_at_table).map(|it| (it.seats, it.names)))
    }

    pub(super) fn forget_old_games(&mut self) {
        for (id, _) in self.finished_games().into_iter().skip(RECENT_GAMES) {
            self.delete(&FINISHED.key_of(id));
        }
    }
}
