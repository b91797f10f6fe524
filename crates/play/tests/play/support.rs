//! A browser in miniature: tabs on a shared store that can be made to refuse writes.

use std::{cell::Cell, collections::BTreeMap, rc::Rc};

use kalaha_play::{
    Backup, GameAction, GameId, GameNews, ImportReport, KeyValueStore, LiveGame, MemoryStore,
    Refused, SaveSlot, SavedData, SavedGame, Timestamp,
};
use kalaha_protocol::{Analysis, Choice, Reply, Request, Response};
use kalaha_rules::{Game, Level, Pit, Position, Seats, Sowing, StonesPerPit};

pub const BACKUP_V1: &str = include_str!("../releases/901c771/backup.json");

pub fn stored_v1() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!("../releases/901c771/storage.json")).unwrap()
}

pub fn pit(number: u8) -> Pit {
    Pit::from_number(number).unwrap()
}

#[derive(Clone, Default)]
pub struct Browser {
    store: MemoryStore,
    /// `None` is unlimited.
    pub writes_left: Rc<Cell<Option<usize>>>,
    pub reads: Rc<Cell<usize>>,
    clock: Rc<Cell<Timestamp>>,
}

impl KeyValueStore for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.store.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(Refused)?));
        }
        self.store.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        // A browser has to look at every key.
        self.reads.set(self.reads.get() + self.store.keys("").len());
        self.store.keys(prefix)
    }
}

impl Browser {
    pub fn holding(contents: &BTreeMap<String, String>) -> Self {
        let browser = Self::default();
        contents.iter().for_each(|(key, value)| browser.set(key, value).unwrap());
        browser
    }

    /// Another device, whose ids and times are not this one's.
    pub fn starting_at(time: Timestamp) -> Self {
        let browser = Self::default();
        browser.clock.set(time);
        browser
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.keys("").into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect()
    }

    pub fn saved(&self) -> SavedData {
        SavedData::new(self.clone())
    }

    /// Through a file.
    pub fn backup(&self) -> Backup {
        Backup::from_text(&self.saved().export().to_json()).unwrap()
    }

    pub fn import(&self, backup: &Backup) -> ImportReport {
        self.saved().import(backup, self.now())
    }

    pub fn waiting(&self) -> Vec<Game> {
        self.saved().waiting_games().into_iter().map(|(_, it)| it.saved.game).collect()
    }

    /// Never the same twice, so it also makes ids.
    pub fn now(&self) -> Timestamp {
        self.clock.set(self.clock.get() + 1);
        self.clock.get()
    }

    pub fn open(&self) -> Tab {
        self.open_slot(SaveSlot::Ordinary)
    }

    /// As the app finds it once it has looked for damage.
    pub fn checked(&self) -> SavedData {
        let mut saved = self.saved();
        saved.keys().iter().for_each(|key| _ = saved.check(key));
        saved
    }

    pub fn open_slot(&self, slot: SaveSlot) -> Tab {
        let saved = self.checked();
        let live = LiveGame::resume(slot, GameId::new(self.now()), &saved);
        Tab { live, saved, news: Vec::new(), browser: self.clone() }
    }

    pub fn open_position(&self, start: Position, key: Option<GameId>) -> Tab {
        let new = SavedGame::new(GameId::new(self.now()), Seats::against(Level::Easy), start);
        let tab = self.open();
        Tab { live: LiveGame::from_position(new, key, &tab.saved), ..tab }
    }
}

/// A computer that always sows its first pit with stones.
pub fn answer(request: Request) -> Response {
    let pit = request.position().legal_moves().next().unwrap();
    let reply = match request {
        Request::Analyse { .. } => {
            Reply::Analysis(Analysis { best: pit, values: Vec::new(), positions: 1 })
        }
        _ => Reply::Move(Choice { pit, positions: 1, margin: 0, exact: false }),
    };
    Response { request, reply }
}

/// Loses to that computer, and [`strong`] beats it.
pub fn weak(position: Position) -> Pit {
    position.sowings().min_by_key(outlook).unwrap().pit
}

pub fn strong(position: Position) -> Pit {
    position.sowings().max_by_key(outlook).unwrap().pit
}

/// The mover's final margin if both sides play as the computer does from here.
fn outlook(sowing: &Sowing) -> i8 {
    let mut position = sowing.after;
    while let Some(sowing) = position.sowings().next() {
        position = sowing.after;
    }
    position.lead(sowing.side)
}

pub struct Tab {
    pub live: LiveGame,
    pub saved: SavedData,
    pub news: Vec<GameNews>,
    browser: Browser,
}

impl Tab {
    pub fn committed(&self) -> &SavedGame {
        self.live.committed()
    }

    pub fn game(&self) -> Game {
        self.committed().game.clone()
    }

    pub fn position(&self) -> Position {
        self.committed().game.position()
    }

    pub fn apply(&mut self, action: GameAction) {
        self.news.extend(self.live.apply(action, &mut self.saved, self.browser.now()));
    }

    pub fn new_game(&mut self, level: Level, stones: StonesPerPit) {
        let is_shared = self.live.slot() == Some(SaveSlot::TwoPlayers);
        let seats = if is_shared { Seats::TWO_PEOPLE } else { Seats::against(level) };
        self.apply(GameAction::NewGame {
            id: GameId::new(self.browser.now()),
            seats,
            stones,
            starter: None,
        });
    }

    /// Lets the computer answer and the board catch up.
    pub fn settle(&mut self) {
        while let Some(request) = self.live.wanted_request() {
            self.apply(GameAction::Answer(answer(request)));
        }
        while !self.live.playback().is_settled() {
            self.apply(GameAction::Skip);
        }
    }

    pub fn play(&mut self, pit: Pit) {
        self.apply(GameAction::Play(pit));
        self.settle();
    }

    pub fn finish(&mut self, choose: fn(Position) -> Pit) {
        self.settle();
        while !self.position().is_over() {
            self.play(choose(self.position()));
        }
    }

    /// Stops with the last move made, and the stones still in the air.
    pub fn finish_unseen(&mut self, choose: fn(Position) -> Pit) {
        while !self.position().is_over() {
            self.settle();
            self.apply(GameAction::Play(choose(self.position())));
            while let Some(request) = self.live.wanted_request() {
                self.apply(GameAction::Answer(answer(request)));
            }
        }
    }

    pub fn undo_all(&mut self) {
        while self.committed().person_has_moved() {
            self.apply(GameAction::Undo);
        }
    }
}
