//! Games that are in no slot: those that wait to be taken up, and those that were discarded.

use kalaha_rules::format_moves;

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
        let other = self.game(slot).filter(|other| !saved.continues(other));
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
            self.keep_waiting(WaitingGame { saved: game.clone(), slot: Some(slot), at });
        }
        is_kept
    }

    /// Adds a waiting game, and tells whether it had moves that were not stored yet. Two different
    /// lines of one game are both kept.
    pub(super) fn keep_waiting(&mut self, mut new: WaitingGame) -> bool {
        let is_same_line = |it: &SavedGame| it.continues(&new.saved) || new.saved.continues(it);
        let kept = self.read_all(&WAITING).find(|(_, it)| is_same_line(&it.saved));
        let Some((key, mut kept)) = kept else {
            let id = new.saved.id;
            let is_taken = self.waiting_game(id).is_some();
            self.save_waiting(if is_taken { id.of_line(&new.saved.game) } else { id }, &new);
            return true;
        };
        let is_longer = !kept.saved.continues(&new.saved);
        let helped = kept.saved.helped || new.saved.helped;
        if is_longer || helped != kept.saved.helped {
            (new.saved.helped, kept.saved.helped) = (helped, helped);
            self.save_waiting(key, if is_longer { &new } else { &kept });
        }
        is_longer
    }

    /// `game` is in its slot again, perhaps with a move more or less.
    pub(crate) fn stop_waiting(&mut self, game: &SavedGame) {
        self.delete_waiting(&|_, waiting| game.continues(waiting) || waiting.continues(game));
    }

    fn delete_waiting(&mut self, is_done: &dyn Fn(GameId, &SavedGame) -> bool) {
        for (key, waiting) in self.read_all(&WAITING).collect::<Vec<_>>() {
            if is_done(key, &waiting.saved) {
                self.delete_after_writes(&WAITING.key_of(key));
            }
        }
    }

    pub(crate) fn discard(&mut self, game: &SavedGame) {
        self.delete_waiting(&|_, waiting| game.continues(waiting));
        self.remember_discarded(vec![(game.id, format_moves(game.game.moves()))]);
    }

    pub(super) fn remember_discarded(&mut self, more: Vec<(GameId, String)>) {
        let mut all = self.discarded();
        let known = all.len();
        for line in more {
            if !all.contains(&line) {
                all.push(line);
            }
        }
        if all.len() > known {
            all.drain(..all.len().saturating_sub(REMEMBERED));
            self.write(DISCARDED.key, DISCARDED.encode(&all));
        }
    }

    pub(super) fn discarded(&self) -> Vec<(GameId, String)> {
        self.read(&DISCARDED, DISCARDED.key).unwrap_or_default()
    }

    /// Whether the player has agreed to lose every move that they made in `game`.
    pub(crate) fn is_discarded(&self, game: &SavedGame) -> bool {
        let own = format_moves(game.game.moves().take(game.undo_point().map_or(0, |ply| ply + 1)));
        self.was_discarded(game.id, &own)
    }

    pub(super) fn was_discarded(&self, game: GameId, moves: &str) -> bool {
        self.discarded().iter().any(|(id, lost)| *id == game && lost.starts_with(moves))
    }
}
