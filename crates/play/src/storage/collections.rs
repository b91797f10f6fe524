//! Reading and changing each kind of value.

use kalaha_rules::{Computer, Game, Seats, Variant};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    format::{AnyFormat, Format},
    saved_data::SavedData,
    values::{ADAPTIVE_RESULTS, DEFAULTS, FINISHED, HOUSE_RESULTS, RESULTS, SaveSlot},
};
use crate::{
    AdaptiveResult, FinishedGame, GameId, GameResult, HouseChoice, Names, NewGameDefaults,
    SavedGame, TableOptions, Timestamp, house::HouseResult, table::TableResult,
};

/// How many finished games are kept whole.
pub const RECENT_GAMES: usize = 50;

impl SavedData {
    pub fn defaults(&self) -> NewGameDefaults {
        self.read(&DEFAULTS, DEFAULTS.key).unwrap_or_default()
    }

    pub fn game(&self, slot: SaveSlot) -> Option<SavedGame> {
        self.read(slot.format(), slot.format().key)
    }

    /// The defaults are stored apart from the game, so that they outlive damage to it.
    pub(crate) fn save_game(&mut self, slot: SaveSlot, game: &SavedGame) {
        self.write(slot.format().key, slot.format().seal(game));
        let defaults = game.defaults().map(|defaults| DEFAULTS.seal(&defaults));
        if let Some(defaults) =
            defaults.filter(|new| self.envelope(DEFAULTS.key).as_ref() != Some(new))
        {
            self.write(DEFAULTS.key, defaults);
        }
        if let Some(setup) = game.setup().filter(|_| slot == SaveSlot::Ordinary) {
            let unusual = Some(setup.stones).filter(|stones| stones.usual().is_none());
            self.change(|choice: &mut HouseChoice| choice.stones = unusual);
        }
    }

    /// Keeps a finished game for review, and its result if it `counts`.
    pub(crate) fn finish(&mut self, saved: &SavedGame, counts: bool, at: Timestamp) {
        if let Some((result, computer)) =
            GameResult::of(saved, at).zip(saved.seats.computer()).filter(|_| counts)
        {
            let (GameResult { margin, helped, .. }, id) = (result, saved.id);
            let is_best = match (saved.game.start().variant(), computer) {
                (Variant::STANDARD, Computer::Level(_)) => self.keep_best_result(id, &result),
                (Variant::STANDARD, Computer::Adaptive(it)) => {
                    self.keep_best_adaptive(id, &AdaptiveResult::new(it, margin, helped, at))
                }
                (variant, _) => {
                    let result = HouseResult { variant, computer, margin, helped, at };
                    self.keep_best_house_result(id, &result)
                }
            };
            if let Some(strength) = computer.strength().filter(|_| is_best) {
                self.note_strength_played(strength, at);
            }
        }
        let mut finished = FinishedGame::new(saved.seats, saved.game.clone(), at);
        if saved.seats == Seats::TWO_PEOPLE {
            let (names, winner) = (self.value::<TableOptions>().names, saved.game.winner());
            self.keep_table_result(saved.id, &TableResult { names, winner, at });
            finished.names = names;
        }
        self.keep_finished(saved.id, &finished);
        self.forget_old_games();
    }

    /// A game that is finished in two ways is kept in both.
    pub(super) fn keep_finished(&mut self, id: GameId, finished: &FinishedGame) {
        for key in [id, id.of_line(&finished.game)].map(|key| FINISHED.key_of(key)) {
            match self.read(&FINISHED, &key) {
                None => return self.write(&key, FINISHED.seal(finished)),
                Some(kept) if kept.game == finished.game => return,
                Some(_) => {}
            }
        }
    }

    /// Tells whether `result` was better than what the game had.
    pub(super) fn keep_best_result(&mut self, id: GameId, result: &GameResult) -> bool {
        let is_best = self.result(id).is_none_or(|kept| result.beats(&kept));
        if is_best {
            self.write(&RESULTS.key_of(id), RESULTS.seal(result));
        }
        is_best
    }

    pub fn result_ids(&self) -> Vec<GameId> {
        self.ids(&RESULTS)
    }

    pub fn result(&self, id: GameId) -> Option<GameResult> {
        self.read(&RESULTS, &RESULTS.key_of(id))
    }

    /// Whether the game has a result, against a level or Tilpasset, in any variant.
    pub fn is_counted(&self, id: GameId) -> bool {
        self.result(id).is_some()
            || self.house_result(id).is_some()
            || self.read(&ADAPTIVE_RESULTS, &ADAPTIVE_RESULTS.key_of(id)).is_some()
    }

    /// Every counted standard game against one of the four levels, oldest first.
    pub fn results(&self) -> Vec<GameResult> {
        let mut results: Vec<_> = self.read_all(&RESULTS).map(|(_, result)| result).collect();
        results.sort_by_cached_key(|result| result.at);
        results
    }

    pub fn reset_results(&mut self) {
        self.pin_strength();
        for format in [&RESULTS as &dyn AnyFormat, &ADAPTIVE_RESULTS, &HOUSE_RESULTS] {
            self.ids(format).iter().for_each(|id| self.delete(&format!("{}{id}", format.key())));
        }
        self.save_what_waits();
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

    fn ids(&self, format: &dyn AnyFormat) -> Vec<GameId> {
        self.keys_under(format.key()).iter().filter_map(|key| format.id_in(key)).collect()
    }

    pub(super) fn read_all<T>(&self, format: &Format<T>) -> impl Iterator<Item = (GameId, T)>
    where
        T: Serialize + DeserializeOwned,
    {
        let ids = self.ids(format).into_iter();
        ids.filter_map(move |id| Some((id, self.read(format, &format.key_of(id))?)))
    }
}
