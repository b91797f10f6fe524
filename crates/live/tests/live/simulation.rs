//! Whole games over a relay that drops, repeats, delays and forgets, between tabs that reload and
//! lose their connections. The letters go unsealed, since the encryption has tests of its own.

use kalaha_live::{Letter, LiveAction, Session, open_room};
use kalaha_play::{
    Bytes, FriendAction, FriendGame, Handicap, MemoryStore, Names, SavedData, Stage,
};
use kalaha_rules::{Game, Rules, Setup, Side, StonesPerPit, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Dice};

use crate::support::SECRET;

const PAIRS: u64 = 1000;
const GAMES_A_PAIR: usize = 2;

struct Tab {
    saved: SavedData,
    session: Session,
    /// What is on its way here. `None` while there is no connection.
    inbox: Option<Vec<Letter>>,
    is_caught_up: bool,
}

struct World {
    dice: Dice,
    now: u64,
    stored: Vec<Letter>,
    /// The first two are the host's.
    tabs: Vec<Tab>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        let rules = Rules::ALL;
        let variant =
            Variant { rules: rules[dice.random_range(..rules.len())], mixed: dice.random() };
        let setup = Setup { variant, stones: StonesPerPit::ALL[dice.random_range(..2usize)] };
        let handicap = Handicap { side: Side::North, stones: if variant.mixed { 0 } else { 2 } };
        let game =
            FriendGame::new(seed << 8, setup, dice.random(), Names::NONE, 0).handicapped(handicap);
        let (host, guest) = (MemoryStore::default(), MemoryStore::default());
        let mut saved = SavedData::new(host.clone());
        let key = saved.start_friend_game(&game);
        open_room(&mut saved, key, [SECRET, Bytes([2; 16])], 0);
        let tabs = [host.clone(), host, guest].map(|store| {
            let mut saved = SavedData::new(store);
            Tab {
                session: Session::new(SECRET, Bytes([3; 16]), &mut saved),
                saved,
                inbox: None,
                is_caught_up: false,
            }
        });
        Self { dice, now: 0, stored: Vec::new(), tabs: tabs.into() }
    }

    fn game(&self, tab: usize) -> Option<FriendGame> {
        self.tabs[tab].saved.game_in_room(SECRET).map(|(_, kept)| kept)
    }

    fn subscribe(&mut self, tab: usize) {
        self.tabs[tab].session.begin_subscription();
        (self.tabs[tab].inbox, self.tabs[tab].is_caught_up) = (Some(self.stored.clone()), false);
    }

    fn publish(&mut self, letter: &Letter) {
        // The oldest messages expire.
        self.stored.drain(..self.stored.len().saturating_sub(5));
        self.stored.push(letter.clone());
        self.tabs.iter_mut().flat_map(|tab| &mut tab.inbox).for_each(|it| it.push(letter.clone()));
    }

    /// Tells whether anything was heard or said.
    fn exchange(&mut self, tab: usize, is_faulty: bool) -> bool {
        let Self { dice, now, tabs, .. } = self;
        let Tab { saved, session, inbox: Some(inbox), is_caught_up } = &mut tabs[tab] else {
            return false;
        };
        let mut is_active = !inbox.is_empty();
        while !(inbox.is_empty() || is_faulty && dice.random_ratio(1, 6)) {
            let next = if is_faulty { dice.random_range(..inbox.len()) } else { 0 };
            session.read(inbox.remove(next), saved, *now);
        }
        if !std::mem::replace(is_caught_up, true) {
            session.end_backlog(saved, *now);
        }
        if let Some(letter) = session.next_letter(saved, *now) {
            // A post is refused, or arrives without the sender being told so.
            let fault = if is_faulty { dice.random_range(..10u8) } else { 9 };
            if fault < 2 {
                session.forget_posts();
            }
            if fault > 0 {
                self.publish(&letter);
            }
            is_active = true;
        }
        is_active
    }

    fn play(&mut self, tab: usize) {
        let Self { dice, now, tabs, .. } = self;
        let Tab { saved, session, .. } = &mut tabs[tab];
        let Some((key, kept)) = saved.game_in_room(SECRET) else { return };
        let pits = Vec::from_iter(kept.game.position().legal_moves());
        match dice.random_range(..200u8) {
            _ if kept.room().unwrap().is_asked() && dice.random() => {
                session.act(LiveAction::AnswerTakeBack(dice.random()), saved, *now);
            }
            _ if kept.game.has_ended() && saved.friend_games().len() < GAMES_A_PAIR => {
                session.act(LiveAction::AskForRematch, saved, *now);
            }
            0..2 => saved.act_with_friend(key, FriendAction::GiveUp, *now),
            2..14 => session.act(LiveAction::AskToTakeBack, saved, *now),
            _ if kept.stage() == Stage::ToMove => {
                let pit = pits[dice.random_range(..pits.len())];
                saved.act_with_friend(key, FriendAction::Play(pit), *now);
            }
            _ => {}
        }
    }

    fn step(&mut self) {
        self.now += 1;
        let tab = [0, 0, 1, 2, 2, 2][self.dice.random_range(..6usize)];
        match self.dice.random_range(..100u8) {
            0 => {
                self.stored.clear();
                self.tabs.iter_mut().for_each(|tab| tab.inbox = None);
            }
            1..3 => self.tabs[tab].inbox = None,
            3 => {
                let Tab { saved, session, inbox, .. } = &mut self.tabs[tab];
                let bye = session.farewell(saved, self.now);
                (*session, *inbox) = (Session::new(SECRET, Bytes([3; 16]), saved), None);
                bye.inspect(|bye| self.publish(bye));
            }
            4..6 if !self.stored.is_empty() => {
                let replayed = self.stored[self.dice.random_range(..self.stored.len())].clone();
                self.publish(&replayed);
            }
            _ if self.tabs[tab].inbox.is_none() && self.dice.random() => self.subscribe(tab),
            _ => {
                self.exchange(tab, true);
                self.play(tab);
                self.exchange(tab, true);
            }
        }
    }

    /// Mends the network, and waits until all is said.
    fn calm_down(&mut self) {
        for tab in 0..self.tabs.len() {
            if self.tabs[tab].inbox.is_none() {
                self.subscribe(tab);
            }
        }
        let is_quiet = |world: &mut Self| {
            world.now += 1;
            (0..world.tabs.len()).filter(|tab| world.exchange(*tab, false)).count() == 0
        };
        assert!((0..30).any(|_| is_quiet(self)), "they never stop talking");
    }

    fn games(&self, tab: usize) -> Vec<Game> {
        let mut games = self.tabs[tab].saved.friend_games();
        games.sort_by_key(|(_, kept)| kept.id.invitation());
        games.into_iter().map(|(_, kept)| kept.game).collect()
    }
}

/// Gives how many moves were taken back.
fn play_until_both_games_end(seed: u64) -> u32 {
    let mut world = World::new(seed);
    loop {
        (0..40).for_each(|_| world.step());
        world.calm_down();
        let games = world.games(0);
        assert_eq!(games, world.games(2), "seed {seed}");
        let [host, guest] = [0, 2].map(|tab| world.game(tab).unwrap().room().unwrap().terms);
        assert_eq!(host, guest, "seed {seed}");
        for Tab { session, saved, .. } in &world.tabs {
            let view = session.view(saved);
            assert!(view.is_friend_here && !view.is_disputed, "seed {seed}: {view:?}");
        }
        if games.len() == GAMES_A_PAIR && games.iter().all(Game::has_ended) {
            return host.take_backs;
        }
    }
}

#[test]
fn both_boards_always_end_up_the_same() {
    let half =
        |parity| (0..PAIRS / 2).map(|it| play_until_both_games_end(2 * it + parity)).sum::<u32>();
    let take_backs = std::thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        half(0) + other.join().unwrap()
    });
    assert!(u64::from(take_backs) > PAIRS / 2, "only {take_backs} moves were taken back");
}
