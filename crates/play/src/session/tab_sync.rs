//! Keeps a live game in storage, which other tabs share. A game with a move in it leaves storage
//! only when the player has agreed to that.

use crate::{GameId, SaveSlot, SavedData, SavedGame, Timestamp, WaitingGame};

/// What the player should be told of the games in other tabs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameNews {
    /// Another tab has put another game in this one's place.
    ReplacedElsewhere,
    /// This game took the place of another, which now waits.
    Displaced,
}

/// Where a live game is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Home {
    Slot(SaveSlot),
    /// Among the waiting games, under this key.
    Own(GameId),
    Nowhere,
}

#[derive(Debug, Clone)]
pub(crate) struct TabSync {
    home: Home,
    /// What the home held when this tab last read or wrote it.
    last_stored: Option<SavedGame>,
    /// Whether another tab has saved since. This tab then writes nothing until a person acts in it.
    is_onlooker: bool,
    /// Whether a person has moved in this game, in this tab.
    is_played_here: bool,
}

impl TabSync {
    pub const fn new(home: Home, last_stored: Option<SavedGame>) -> Self {
        Self { home, last_stored, is_onlooker: false, is_played_here: false }
    }

    pub const fn slot(&self) -> Option<SaveSlot> {
        match self.home {
            Home::Slot(slot) => Some(slot),
            _ => None,
        }
    }

    pub fn own_key(&self) -> Option<GameId> {
        match self.home {
            Home::Own(key) => self.last_stored.as_ref().map(|_| key),
            _ => None,
        }
    }

    pub const fn take_charge(&mut self) {
        self.is_onlooker = false;
    }

    pub const fn note_move(&mut self) {
        self.is_played_here = true;
    }

    pub fn discard(&mut self, game: &SavedGame, saved: &mut SavedData) {
        self.is_played_here = false;
        if self.home != Home::Nowhere && game.is_under_way() {
            saved.discard(game);
        }
    }

    /// Counts a game that has just ended. The result is written before the game is, so a tab that
    /// closes between the two writes the same result again.
    pub fn count(&self, game: &mut SavedGame, saved: &mut SavedData, now: Timestamp) {
        let is_due = game.ends_unseen && !self.is_onlooker;
        if is_due && self.home != Home::Nowhere {
            saved.finish(game, self.slot() == Some(SaveSlot::Ordinary), now);
        }
        game.ends_unseen &= !is_due;
    }

    pub fn save(
        &mut self,
        game: &SavedGame,
        saved: &mut SavedData,
        now: Timestamp,
    ) -> Option<GameNews> {
        let mut news = None;
        match self.home {
            Home::Slot(slot) if !self.is_onlooker => {
                let rival = self.last_stored.take().filter(|stored| stored.id != game.id);
                if let Some(rival) = &rival
                    && saved.make_wait(slot, rival, now)
                {
                    news = Some(GameNews::Displaced);
                }
                saved.save_game(slot, game);
                if rival.is_some() {
                    saved.stop_waiting(game);
                }
            }
            // A game from a set position is not stored before its first move, since its link holds
            // it.
            Home::Own(key)
                if !self.is_onlooker && (self.last_stored.is_some() || game.person_has_moved()) =>
            {
                saved.save_waiting(key, &WaitingGame { saved: game.clone(), slot: None, at: now });
            }
            _ => return None,
        }
        self.last_stored = Some(game.clone());
        news
    }

    /// The game that another tab has saved, if it is to take the place of `own`.
    pub fn catch_up(
        &mut self,
        own: &mut SavedGame,
        saved: &mut SavedData,
        now: Timestamp,
    ) -> Option<SavedGame> {
        let stored = match self.home {
            Home::Slot(slot) => saved.game(slot),
            Home::Own(key) => saved.waiting_game(key).map(|waiting| waiting.saved),
            Home::Nowhere => None,
        };
        let stored = stored.filter(|stored| Some(stored) != self.last_stored.as_ref());
        let is_elsewhere = self.last_stored.as_ref().is_some_and(|last| last.id != own.id);
        // This tab's game may be among the waiting ones, and may have been discarded there.
        let stored = stored.or_else(|| {
            self.last_stored.clone().filter(|_| is_elsewhere && saved.is_discarded(own))
        })?;
        self.last_stored = Some(stored.clone());
        self.is_onlooker = true;

        if stored.id != own.id {
            // Both games go on, unless one was discarded. The game with the latest move gets
            // the slot, and the other waits.
            if let Some(slot) = self.slot()
                && self.is_played_here
                && saved.make_wait(slot, own, now)
            {
                return None;
            }
            self.is_played_here = false;
        } else if own.continues(&stored)
            && own.covers(&stored)
            && own.undo_point() == stored.undo_point()
        {
            // This tab has only got further with the computer's answer, which is the same there.
            own.helped |= stored.helped;
            own.ends_unseen &= stored.ends_unseen || own.game != stored.game;
            return None;
        }
        Some(stored)
    }
}
