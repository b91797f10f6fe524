//! A [`LiveGame`] that speaks of opponents instead of seats.

use kalaha_protocol::{Analysis, Answer, Query, Request, Response};
use kalaha_rules::{Level, Pit, Position, Seats, Stones};

use super::{
    session::{Opponent, Session},
    vault::Vault,
};
use crate::{GameAction, GameId, LiveGame, Playback, SaveSlot, SavedGame, Timestamp};

#[deprecated = "use `GameAction`"]
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Play(Pit),
    Undo,
    AskTip,
    NewGame { id: GameId, opponent: Opponent, stones: Stones },
    Answer(Answer),
    Tick,
    Skip,
    Sync,
}

#[deprecated = "use `LiveGame`"]
#[derive(Debug, Clone)]
pub struct Table {
    live: LiveGame,
    session: Session,
}

impl Table {
    fn of(live: LiveGame) -> Self {
        Self { session: Session::of(live.committed().clone()), live }
    }

    pub fn resume(slot: SaveSlot, id: GameId, vault: &mut Vault) -> Self {
        Self::of(LiveGame::resume(slot, id, vault.checked()))
    }

    pub fn from_position(position: Position, level: Level, id: GameId) -> Self {
        Self::of(LiveGame::unsaved(SavedGame::new(id, Seats::against(level), position)))
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn playback(&self) -> &Playback {
        self.live.playback()
    }

    pub const fn slot(&self) -> Option<SaveSlot> {
        self.live.slot()
    }

    pub fn tip(&self) -> Option<&Analysis> {
        self.live.tip()
    }

    pub fn awaits_tip(&self) -> bool {
        self.live.awaits_tip()
    }

    pub fn wanted_query(&self) -> Option<Query> {
        Some(match self.live.wanted_request()? {
            Request::Move { position, level, seed } => Query::Move { position, level, seed },
            Request::Vary { position, computer, seed } => {
                Query::Move { position, level: computer.nearest_level(), seed }
            }
            other => Query::Analyse { position: other.position() },
        })
    }

    pub fn is_answering_tap(&self) -> bool {
        self.live.is_answering_tap()
    }

    pub fn rehearse(&self) {
        self.live.warm_up();
    }

    pub fn apply(&mut self, action: Action, vault: &mut Vault, now: Timestamp) {
        let action = match action {
            Action::Play(pit) => GameAction::Play(pit),
            Action::Undo => GameAction::Undo,
            Action::AskTip => GameAction::AskTip,
            Action::NewGame { id, opponent, stones } => {
                GameAction::NewGame { id, seats: opponent.seats(), stones }
            }
            Action::Answer(Answer { query, reply }) => {
                let wanted =
                    self.live.wanted_request().filter(|_| self.wanted_query() == Some(query));
                wanted.map_or(GameAction::Sync, |request| {
                    GameAction::Answer(Response { request, reply })
                })
            }
            Action::Tick => GameAction::Tick,
            Action::Skip => GameAction::Skip,
            Action::Sync => GameAction::Sync,
        };
        self.live.apply(action, &mut vault.0, now);
        self.live.count_at_once(&mut vault.0, now);
        self.session = Session::of(self.live.committed().clone());
    }
}
