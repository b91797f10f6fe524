//! A game being played: its history, its playback, its tip and its coach.

use kalaha_protocol::{Analysis, Reply, Request, Response};
use kalaha_rules::{Computer, Level, Pit, Seat, Seats, Setup, Side, StonesPerPit, turns};

use super::{
    coach::{Coach, Objection},
    tab_sync::{GameNews, Home, TabSync},
};
use crate::{
    Beat, GameAction, GameId, MemoryStore, NextGame, Playback, SaveSlot, SavedData, SavedGame,
    Settings, Timestamp, TwoPlayerOptions, start_of,
};

#[derive(Debug, Clone, PartialEq, Eq)]
enum Tip {
    Unasked,
    Wanted,
    Given(Analysis),
}

#[derive(Debug, Clone)]
pub struct LiveGame {
    committed: SavedGame,
    playback: Playback,
    tip: Tip,
    coach: Coach,
    /// The ply at which the player chose *Finish quickly*, and left the rest to Master.
    auto_finish_from: Option<usize>,
    /// The computer's side, while the rest of its turn is skipped as the moves come.
    skipped: Option<Side>,
    sync: TabSync,
}

impl LiveGame {
    /// The game saved in `slot`, or else a new one called `id`.
    pub fn resume(slot: SaveSlot, id: GameId, saved: &SavedData) -> Self {
        let stored = saved.game(slot);
        let NextGame { variant, stones, computer, next_starter } = saved.value();
        let game = stored.clone().unwrap_or_else(|| {
            let (seats, starter) = match slot {
                SaveSlot::Ordinary => (Seats::against(computer), next_starter),
                SaveSlot::TwoPlayers => (Seats::TWO_PEOPLE, Side::USUAL),
            };
            new_game(id, seats, stones, starter, saved)
        });
        // The house rules can have been changed on the other board.
        let is_begun = game.person_has_moved() || game.can_redo();
        let game = match game.setup().filter(|setup| setup.variant != variant && !is_begun) {
            Some(setup) => new_game(id, game.seats, setup.stones, game.next_starter(), saved),
            None => game,
        };
        Self::new(game, TabSync::new(Home::Slot(slot), stored))
    }

    /// A game from a set position, which never counts. It is the one that waits under `key` if
    /// that has the same start, and else `new`.
    pub fn from_position(new: SavedGame, key: Option<GameId>, saved: &SavedData) -> Self {
        let waiting = key.and_then(|key| Some((key, saved.waiting_game(key)?)));
        match waiting
            .filter(|(_, it)| it.slot.is_none() && it.saved.game.start() == new.game.start())
        {
            Some((key, it)) => {
                Self::new(it.saved.clone(), TabSync::new(Home::Own(key), Some(it.saved)))
            }
            None => Self::new(new.clone(), TabSync::new(Home::Own(new.id), None)),
        }
    }

    /// A game that leaves storage alone.
    pub fn unsaved(game: SavedGame) -> Self {
        Self::new(game, TabSync::new(Home::Nowhere, None))
    }

    fn new(game: SavedGame, sync: TabSync) -> Self {
        let playback = Playback::played_by(game.game.clone(), game.seats);
        Self {
            committed: game,
            playback,
            tip: Tip::Unasked,
            coach: Coach::default(),
            auto_finish_from: None,
            skipped: None,
            sync,
        }
    }

    /// The game as it stands, which can be ahead of the board.
    pub const fn committed(&self) -> &SavedGame {
        &self.committed
    }

    pub const fn playback(&self) -> &Playback {
        &self.playback
    }

    /// `None` for a game from a set position.
    pub const fn slot(&self) -> Option<SaveSlot> {
        self.sync.slot()
    }

    /// What a game from a set position waits under, once it has been saved.
    pub fn key(&self) -> Option<GameId> {
        self.sync.own_key()
    }

    /// The tip for the position on the board.
    pub fn tip(&self) -> Option<&Analysis> {
        match &self.tip {
            Tip::Given(analysis) if self.playback.is_settled() => Some(analysis),
            _ => None,
        }
    }

    pub fn awaits_tip(&self) -> bool {
        self.tip == Tip::Wanted
    }

    pub fn switch_coach(&mut self, is_on: bool) {
        self.coach.switch(is_on, &self.committed);
    }

    /// What the coach has against the move on the board. The computer waits meanwhile.
    pub fn objection(&self) -> Option<&Objection> {
        self.coach.objection().filter(|_| self.playback.is_settled())
    }

    /// Whether the rest of the game is being played at speed.
    pub fn is_auto_finishing(&self) -> bool {
        self.auto_finish_from.is_some()
            && !(self.playback.is_settled() && self.committed.game.has_ended())
    }

    /// Whether the board has caught up, and waits for the computer's move.
    pub fn awaits_computer(&self) -> bool {
        let SavedGame { seats, game, .. } = &self.committed;
        let is_to_move = seats.to_move(&game.position()).and_then(Seat::computer).is_some();
        self.playback.is_settled()
            && (is_to_move || self.is_auto_finishing())
            && self.objection().is_none()
    }

    /// What the engine should be working on.
    pub fn wanted_request(&self) -> Option<Request> {
        let SavedGame { id, seats, ref game, .. } = self.committed;
        let (position, seed) = (game.position(), id.seed());
        if let Some(position) = self.coach.wanted(&self.committed) {
            return Some(Request::Analyse { position });
        }
        match seats.to_move(&position)?.computer() {
            Some(_) if self.coach.holds(&self.committed) => None,
            // A game from a set position plays as the command does, so that it can be checked.
            Some(computer) => {
                Some(Request::Move { position, computer, seed, varies: self.slot().is_some() })
            }
            None if self.auto_finish_from.is_some() => Some(Request::Move {
                position,
                computer: Level::Master.into(),
                seed,
                varies: false,
            }),
            None => self.awaits_tip().then_some(Request::Analyse { position }),
        }
    }

    /// Whether the board is showing the first beat of a person's move.
    pub fn is_answering_tap(&self) -> bool {
        self.playback.scene().is_some_and(|scene| {
            scene.beat == Beat::Sow(0) && self.committed.seats.is_here(scene.sowing.side)
        })
    }

    /// Plays a move on a copy, and gives its playback. A browser compiles each function when it is
    /// first called, and this takes that time out of the first tap.
    pub fn warm_up(&self) -> Playback {
        let (mut copy, mut saved) = (self.clone(), SavedData::new(MemoryStore::default()));
        for pit in Pit::ALL {
            copy.apply(GameAction::Play(pit), &mut saved, 0);
        }
        copy.playback
    }

    pub fn apply(
        &mut self,
        action: GameAction,
        saved: &mut SavedData,
        now: Timestamp,
    ) -> Option<GameNews> {
        match action {
            GameAction::Tick => self.playback.tick(),
            GameAction::Skip => self.playback.skip(),
            GameAction::SkipTurn => {
                self.skipped = self.playback.scene().map(|scene| scene.sowing.side);
                self.skip_on();
            }
            _ => {}
        }
        let is_beat = matches!(action, GameAction::Tick | GameAction::Skip | GameAction::SkipTurn);
        if is_beat && !self.shows_something_new() {
            return None;
        }
        // An action meant for a game that another tab has since moved on from is dropped.
        if let Some(other) = self.sync.catch_up(&mut self.committed, saved, now) {
            let was_lost = other.id != self.committed.id && self.committed.is_under_way();
            self.replace(other);
            return was_lost.then_some(GameNews::ReplacedElsewhere);
        }
        let before = self.committed.clone();
        if !is_beat && !matches!(action, GameAction::Answer(_) | GameAction::Sync) {
            self.sync.take_charge();
        }
        self.note_what_shows(saved, now);
        self.act(action, saved, now);
        self.consult_coach();
        self.playback.follow(&self.committed.game);
        self.skip_on();
        self.note_what_shows(saved, now);
        if self.committed == before {
            return None;
        }
        self.sync.save(&self.committed, saved, now)
    }

    fn skip_on(&mut self) {
        let SavedGame { seats, game, .. } = &self.committed;
        let Some(side) = self.skipped else { return };
        self.playback.skip_turn_of(side);
        if game.position().turn() != Some(side) || seats.is_here(side) {
            self.skipped = None;
        }
    }

    /// Even a silent coach is help, since silence says that the move was sound.
    fn consult_coach(&mut self) {
        if self.coach.judge(&self.committed) {
            self.committed.helped = true;
        }
        if let Some(analysis) = self.coach.analysis_of(self.committed.game.position())
            && self.awaits_tip()
        {
            self.tip = Tip::Given(analysis.clone());
        }
    }

    fn shows_something_new(&self) -> bool {
        let shows_end = self.playback.is_settled() && self.committed.ends_unseen;
        shows_end || self.tip().is_some() && !self.committed.helped
    }

    /// A tip counts as help, and an ending as a result, only once the board shows it.
    fn note_what_shows(&mut self, saved: &mut SavedData, now: Timestamp) {
        self.committed.helped |= self.tip().is_some();
        if self.playback.is_settled() {
            self.sync.count(&mut self.committed, saved, now);
        }
    }

    fn act(&mut self, action: GameAction, saved: &mut SavedData, now: Timestamp) {
        let plies = self.committed.game.plies();
        match action {
            GameAction::Play(pit) => {
                let waits_for_person =
                    self.playback.is_settled() && self.committed.is_persons_turn();
                if waits_for_person && self.committed.play(pit) {
                    self.sync.note_move();
                    self.tip = Tip::Unasked;
                }
            }
            GameAction::Undo | GameAction::Redo => {
                let step =
                    if action == GameAction::Undo { SavedGame::undo } else { SavedGame::redo };
                step(&mut self.committed);
                // The moves that were made for the player go as one.
                while action == GameAction::Undo
                    && self
                        .auto_finish_from
                        .is_some_and(|it| self.committed.undo_point() >= Some(it))
                {
                    self.committed.undo();
                }
                if self.committed.game.plies() != plies {
                    self.playback.jump(&self.committed.game);
                    self.coach.pass(&self.committed);
                    (self.tip, self.auto_finish_from) = (Tip::Unasked, None);
                }
            }
            GameAction::AskTip
                if self.tip == Tip::Unasked && !self.committed.game.position().is_over() =>
            {
                self.tip = Tip::Wanted;
            }
            GameAction::Analyse => self.committed.helped |= !self.committed.game.has_ended(),
            GameAction::PlayOn if self.objection().is_some() => self.coach.pass(&self.committed),
            GameAction::NewGame { id, seats, stones, starter } => {
                self.start_anew(id, seats, stones, starter, saved);
            }
            GameAction::GiveUp { id } if self.committed.can_give_up() => {
                (self.committed.game, self.committed.ends_unseen) =
                    (self.committed.given_up(), true);
                self.sync.count(&mut self.committed, saved, now);
                let stones = self.committed.setup().unwrap_or_default().stones;
                self.start_anew(id, self.committed.seats, stones, None, saved);
            }
            GameAction::AutoFinish if self.committed.game.position().sure_winner().is_some() => {
                (self.tip, self.auto_finish_from) =
                    (Tip::Unasked, self.auto_finish_from.or(Some(plies)));
            }
            GameAction::ShowAgain if self.playback.is_settled() => {
                let last_turn = turns(self.committed.game.sowings()).next_back();
                self.playback.rewind(last_turn.map_or(0, <[_]>::len));
                self.auto_finish_from = None;
            }
            GameAction::Answer(Response { request, reply })
                if Some(request) == self.wanted_request() =>
            {
                match reply {
                    // An illegal move leaves the request wanted.
                    Reply::Move(choice) => _ = self.committed.play(choice.pit),
                    Reply::Analysis(analysis) => self.coach.accept(request.position(), analysis),
                }
            }
            _ => {}
        }
    }

    fn start_anew(
        &mut self,
        id: GameId,
        seats: Seats,
        stones: StonesPerPit,
        starter: Option<Side>,
        saved: &mut SavedData,
    ) {
        let starter = starter.unwrap_or(self.committed.next_starter());
        let game = match self.slot() {
            Some(_) => new_game(id, seats, stones, starter, saved),
            None => SavedGame::new(id, seats, self.committed.game.start()),
        };
        self.sync.discard(&self.committed, saved);
        self.replace(game);
    }

    fn replace(&mut self, game: SavedGame) {
        if game.id != self.committed.id {
            self.playback = Playback::played_by(game.game.clone(), game.seats);
        }
        self.playback.follow(&game.game);
        self.committed = game;
        self.coach.forget();
        (self.tip, self.auto_finish_from) = (Tip::Unasked, None);
    }
}

/// `next` is the side whose turn it is to start, unless the player has chosen who does.
fn new_game(
    id: GameId,
    seats: Seats,
    stones: StonesPerPit,
    next: Side,
    saved: &SavedData,
) -> SavedGame {
    let variant = saved.value::<NextGame>().variant;
    let seats = match seats.computer() {
        Some(Computer::Adaptive(_)) => seats.played_by(Computer::Adaptive(saved.strength(variant))),
        _ => seats,
    };
    let starter = saved.value::<Settings>().starter.side(seats, next);
    let mut start = start_of(Setup { variant, stones }, starter, id.seed());
    if seats == Seats::TWO_PEOPLE {
        start = saved.value::<TwoPlayerOptions>().handicap.given(start);
    }
    SavedGame::new(id, seats, start)
}
