//! The game on each board, and the finished games.

use kalaha_rules::{Game, Seats, format_moves};

use super::{
    formats::{FINISHED, TWO_PLAYER_RESULTS, game_in},
    saved_data::SavedData,
};
use crate::{
    FinishedGame, GameId, GameResult, Names, NextGame, SaveSlot, SavedGame, Timestamp,
    TwoPlayerOptions, TwoPlayerResult,
};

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
        if counts && let Some(result) = GameResult::of(saved, at) {
            self.keep_best_result(saved.id, &result);
        }
        let mut names = Names::NONE;
        if saved.seats == Seats::TWO_PEOPLE {
            names = self.value::<TwoPlayerOptions>().names;
            let result = TwoPlayerResult { names, winner: saved.game.winner(), at };
            self.keep_two_player_result(saved.id, &result);
        }
        let finished = FinishedGame { seats: saved.seats, game: saved.game.clone(), at, names };
        self.keep_finished(saved.id, &finished);
    }

    /// Tells whether the game was new. A game that is finished in two ways is kept in both.
    pub(super) fn keep_finished(&mut self, id: GameId, finished: &FinishedGame) -> bool {
        for key in finished_keys(id, &finished.game) {
            match self.read(&FINISHED, &key) {
                None => {
                    self.write(&key, FINISHED.encode(finished));
                    return true;
                }
                Some(kept) if kept.game == finished.game => break,
                Some(_) => {}
            }
        }
        false
    }

    /// Newest first. A game is replayed only when it is reached, since there can be thousands.
    pub fn finished_games(&self) -> impl Iterator<Item = (GameId, FinishedGame)> + use<> {
        let mut stored = Vec::from_iter(self.envelopes(&FINISHED));
        stored.sort_by_cached_key(|(_, it)| it["data"]["at"].as_u64().unwrap_or_default());
        stored.into_iter().rev().filter_map(|(id, it)| Some((id, FINISHED.value(it)?)))
    }

    /// Each time that this very game was played to its end here.
    pub(super) fn finishes_of(&self, game: &Game) -> Vec<(GameId, FinishedGame)> {
        let moves = format_moves(game.moves());
        (self.envelopes(&FINISHED))
            .filter(|(_, it)| it["data"]["game"]["moves"] == moves)
            .filter_map(|(id, it)| Some((id, FINISHED.value(it).filter(|it| it.game == *game)?)))
            .collect()
    }

    pub fn was_finished_here(&self, game: &Game, seats: Seats) -> bool {
        self.finishes_of(game).iter().any(|(_, own)| own.seats == seats)
    }

    /// Who played this very game here, if two people did.
    pub fn people_of(&self, game: &Game) -> Option<(Seats, Names)> {
        let with_friend = self.friend_games().into_iter().find(|(_, it)| it.game == *game);
        with_friend.map(|(_, it)| (it.seats(), it.names)).or_else(|| {
            let mut finishes = self.finishes_of(game).into_iter().map(|(_, it)| it);
            finishes.find(|it| it.seats == Seats::TWO_PEOPLE).map(|it| (it.seats, it.names))
        })
    }

    /// What two players were called when `saved` ended. Its result knows that best, but goes when
    /// their score is reset.
    pub fn names_at_finish(&self, saved: &SavedGame) -> Option<Names> {
        let result = self.read(&TWO_PLAYER_RESULTS, &TWO_PLAYER_RESULTS.key_of(saved.id));
        let mut finished = finished_keys(saved.id, &saved.game)
            .into_iter()
            .filter_map(|key| self.read(&FINISHED, &key));
        result.map(|it| it.names).or_else(|| Some(finished.find(|it| it.game == saved.game)?.names))
    }
}

fn finished_keys(id: GameId, game: &Game) -> [String; 2] {
    [id, id.of_line(game)].map(|key| FINISHED.key_of(key))
}
