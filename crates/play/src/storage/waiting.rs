//! Games that are in no slot: those that wait to be taken up, and those that were discarded.

use kalaha_rules::{Game, format_moves};

use super::{
    formats::{DISCARDED, WAITING},
    saved_data::SavedData,
};
use crate::{GameId, SaveSlot, SavedGame, Timestamp, WaitingGame};

/// How many discarded games are remembered, so that a backup or another tab brings none back.
const REMEMBERED: usize = 200;

impl SavedData {
    pub fn waiting_game(&self, key: GameId) -> Option<WaitingGame> {
        self.read(&WAITING, &WAITING.key_of(key))
    }

    /// The games that can be taken up, newest first, each with its key.
    pub fn waiting_games(&self) -> Vec<(GameId, WaitingGame)> {
        let mut games: Vec<_> =
            self.read_all(&WAITING).filter(|(_, it)| it.saved.is_under_way()).collect();
        games.sort_by_cached_key(|(_, waiting)| waiting.at);
        games.reverse();
        games
    }

    /// Puts a waiting game in its slot, and tells whether the one that was there now waits.
    pub fn resume_waiting(&mut self, key: GameId, now: Timestamp) -> bool {
        let Some(WaitingGame { saved, slot: Some(slot), .. }) = self.waiting_game(key) else {
            return false;
        };
        let other = self.game(slot).filter(|other| !saved.covers(other));
        let has_displaced = match other {
            Some(other) => self.make_wait(slot, &other, now),
            None => false,
        };
        self.save_game(slot, &saved);
        self.delete_after_writes(&WAITING.key_of(key));
        has_displaced
    }

    /// Deletes a waiting game, which the player has agreed to.
    pub fn discard_waiting(&mut self, key: GameId) {
        if let Some(waiting) = self.waiting_game(key) {
            self.delete(&WAITING.key_of(key));
            self.discard(&waiting.saved);
        }
    }

    /// Of the waiting games that are over or have no move, only the latest is kept, so that a
    /// reload still finds it.
    pub(crate) fn save_waiting(&mut self, key: GameId, waiting: &WaitingGame) {
        self.write(&WAITING.key_of(key), WAITING.encode(waiting));
        if !waiting.saved.is_under_way() {
            self.delete_waiting(&|other, game| other != key && !game.is_under_way());
        }
    }

    /// Moves `game` to the waiting games if it is worth keeping, and tells whether it was.
    pub(crate) fn make_wait(&mut self, slot: SaveSlot, game: &SavedGame, at: Timestamp) -> bool {
        let is_kept = game.is_under_way() && !self.is_discarded(game);
        if is_kept {
            let new = WaitingGame { saved: game.clone(), slot: Some(slot), at };
            self.keep_waiting(new, &mut self.read_all(&WAITING).collect());
        }
        is_kept
    }

    /// Adds a waiting game, and tells whether it had moves that were not stored yet. Two different
    /// lines of one game are both kept. `all` are the waiting games, which an import reads only
    /// once, and they are kept up to date.
    pub(super) fn keep_waiting(
        &mut self,
        new: WaitingGame,
        all: &mut Vec<(GameId, WaitingGame)>,
    ) -> bool {
        let is_same_line = |it: &SavedGame| it.covers(&new.saved) || new.saved.covers(it);
        let Some((key, kept)) = all.iter_mut().find(|(_, it)| is_same_line(&it.saved)) else {
            let key = self.free_key(&WAITING, new.saved.id);
            self.save_waiting(key, &new);
            all.push((key, new));
            return true;
        };
        let is_longer = !kept.saved.covers(&new.saved);
        let helped = kept.saved.helped || new.saved.helped;
        if is_longer || helped != kept.saved.helped {
            if is_longer {
                *kept = new;
            }
            kept.saved.helped = helped;
            self.save_waiting(*key, kept);
        }
        is_longer
    }

    /// `game` is in its slot again, perhaps with a move more or less.
    pub(crate) fn stop_waiting(&mut self, game: &SavedGame) {
        // The other tab may have had the computer's answer too.
        let is_answered =
            |it: &SavedGame| it.continues(game) && it.undo_point() == game.undo_point();
        self.delete_waiting(&|_, it| game.continues(it) || game.covers(it) || is_answered(it));
    }

    fn delete_waiting(&mut self, is_done: &dyn Fn(GameId, &SavedGame) -> bool) {
        for (key, waiting) in self.read_all(&WAITING).collect::<Vec<_>>() {
            if is_done(key, &waiting.saved) {
                self.delete_after_writes(&WAITING.key_of(key));
            }
        }
    }

    pub(crate) fn discard(&mut self, game: &SavedGame) {
        self.delete_waiting(&|_, waiting| game.covers(waiting));
        self.remember_discarded(game.id, &game.line());
    }

    pub(super) fn remember_discarded(&mut self, id: GameId, game: &Game) {
        let (mut all, line) = (self.discarded(), (id, format_moves(game.moves())));
        if !all.contains(&line) {
            all.push(line);
            all.drain(..all.len().saturating_sub(REMEMBERED));
            self.write(DISCARDED.key, DISCARDED.encode(&all));
        }
    }

    /// Takes over the backup's discarded games as far as there is room, except for games that are
    /// still being played here.
    pub(super) fn merge_discarded(&mut self, other: &Self) {
        let waiting = self.read_all(&WAITING).map(|(_, waiting)| waiting.saved);
        let in_slots = SaveSlot::ALL.into_iter().filter_map(|slot| self.game(slot));
        let with_friends = self.friend_games().into_iter().map(|(_, game)| game.id);
        let alive: Vec<_> = waiting.chain(in_slots).map(|it| it.id).chain(with_friends).collect();
        let (own, mut all) = (self.discarded(), other.discarded());
        all.retain(|line| !alive.contains(&line.0) && !own.contains(line));
        all.drain(..all.len().saturating_sub(REMEMBERED.saturating_sub(own.len())));
        if !all.is_empty() {
            all.extend(own);
            self.write(DISCARDED.key, DISCARDED.encode(&all));
        }
    }

    pub(super) fn discarded(&self) -> Vec<(GameId, String)> {
        self.read(&DISCARDED, DISCARDED.key).unwrap_or_default()
    }

    /// Whether the player has agreed to lose every move that they made in `game`.
    pub(crate) fn is_discarded(&self, game: &SavedGame) -> bool {
        let line = game.line();
        let last_own = line.sowings().iter().rposition(|it| game.seats.is_here(it.side));
        self.was_discarded(game.id, &line.until(last_own.map_or(0, |ply| ply + 1)))
    }

    pub(super) fn was_discarded(&self, id: GameId, game: &Game) -> bool {
        let moves = format_moves(game.moves());
        self.discarded().iter().any(|(lost_id, lost)| *lost_id == id && lost.starts_with(&moves))
    }
}
