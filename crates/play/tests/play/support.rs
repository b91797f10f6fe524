//! A browser in miniature: tabs on a shared shelf that can be made to refuse writes.

use std::{cell::Cell, collections::BTreeMap, rc::Rc};

use kalaha_play::{
    Action, GameId, MemoryShelf, Opponent, Refused, Session, Shelf, Slot, Table, Timestamp, Vault,
};
use kalaha_protocol::{Analysis, Answer, Choice, Query, Reply};
use kalaha_rules::{Level, Pit, Position, Stones};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn pit(number: u8) -> Pit {
    Pit::from_number(number).unwrap()
}

#[derive(Clone, Default)]
pub struct Browser {
    shelf: MemoryShelf,
    /// `None` is unlimited.
    pub writes_left: Rc<Cell<Option<usize>>>,
    clock: Rc<Cell<Timestamp>>,
}

impl Shelf for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.shelf.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(Refused)?));
        }
        self.shelf.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.shelf.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.shelf.keys(prefix)
    }
}

impl Browser {
    pub fn holding(contents: &BTreeMap<String, String>) -> Self {
        let browser = Self::default();
        contents.iter().for_each(|(key, value)| browser.set(key, value).unwrap());
        browser
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.keys("").into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect()
    }

    pub fn vault(&self) -> Vault {
        Vault::new(self.clone())
    }

    /// Never the same twice, so it also makes ids.
    fn now(&self) -> Timestamp {
        self.clock.set(self.clock.get() + 1);
        self.clock.get()
    }

    pub fn open(&self) -> Tab {
        self.open_slot(Slot::Ordinary)
    }

    pub fn open_slot(&self, slot: Slot) -> Tab {
        let mut vault = self.vault();
        let table = Table::resume(slot, GameId::new(self.now()), &mut vault);
        Tab { table, vault, browser: self.clone() }
    }
}

/// A computer that always sows its first pit with stones.
pub fn answer(query: Query) -> Answer {
    let first = |position: Position| position.legal_moves().next().unwrap();
    let reply = match query {
        Query::Move { position, .. } => {
            Reply::Move(Choice { pit: first(position), positions: 1, margin: 0, exact: false })
        }
        Query::Analyse { position } => {
            Reply::Analysis(Analysis { best: first(position), values: Vec::new(), positions: 1 })
        }
    };
    Answer { query, reply }
}

/// Loses to that computer, and [`strong`] beats it.
pub fn weak(position: Position) -> Pit {
    position.sowings().min_by_key(|sowing| outlook(sowing.after)).unwrap().pit
}

pub fn strong(position: Position) -> Pit {
    position.sowings().max_by_key(|sowing| outlook(sowing.after)).unwrap().pit
}

/// South's final margin if both sides play as the computer does from here.
fn outlook(mut position: Position) -> i8 {
    while let Some(sowing) = position.sowings().next() {
        position = sowing.after;
    }
    position.lead(kalaha_rules::Side::South)
}

pub struct Tab {
    pub table: Table,
    pub vault: Vault,
    browser: Browser,
}

impl Tab {
    pub fn session(&self) -> &Session {
        self.table.session()
    }

    pub fn position(&self) -> Position {
        self.session().game.position()
    }

    pub fn apply(&mut self, action: Action) {
        self.table.apply(action, &mut self.vault, self.browser.now());
    }

    pub fn new_game(&mut self, level: Level, stones: Stones) {
        let id = GameId::new(self.browser.now());
        self.apply(Action::NewGame { id, opponent: Opponent::Computer(level), stones });
    }

    /// Lets the computer answer and the board catch up.
    pub fn settle(&mut self) {
        while let Some(query) = self.table.wanted_query() {
            self.apply(Action::Answer(answer(query)));
        }
        while !self.table.playback().is_settled() {
            self.apply(Action::Skip);
        }
    }

    pub fn play(&mut self, pit: Pit) {
        self.apply(Action::Play(pit));
        self.settle();
    }

    pub fn finish(&mut self, choose: fn(Position) -> Pit) {
        self.settle();
        while !self.position().is_over() {
            self.play(choose(self.position()));
        }
    }

    pub fn undo_all(&mut self) {
        while self.session().person_has_moved() {
            self.apply(Action::Undo);
        }
    }
}
