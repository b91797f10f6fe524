//! Browsers that talk through a faultless relay, with all the encryption.

use kalaha_live::{Listener, LiveAction, Session, View, open_room};
use kalaha_play::{
    Bytes, FriendAction, FriendGame, GameId, MemoryStore, Name, Names, SavedData, Secret,
    TwoPlayerOptions,
};
use kalaha_rules::{Pit, Setup, format_moves};

pub const SECRET: Secret = Bytes([1; 16]);

pub fn named(name: &str) -> SavedData {
    let mut saved = SavedData::new(MemoryStore::default());
    saved.change(|it: &mut TwoPlayerOptions| it.own_name = Name::new(name));
    saved
}

pub fn new_game() -> FriendGame {
    FriendGame::new(7 << 8, Setup::default(), true, Names([Name::new("Anna"), Name::default()]), 0)
}

pub struct Browser {
    pub saved: SavedData,
    pub session: Session,
    /// How many of the relay's messages it has had.
    pub heard: usize,
    now: u64,
}

impl Browser {
    pub fn new(mut saved: SavedData) -> Self {
        let identity = kalaha_live::random_secret().unwrap();
        let session = Session::new(SECRET, identity, &mut saved);
        Self { saved, session, heard: 0, now: 0 }
    }

    pub fn hosting(game: &FriendGame) -> Self {
        let mut saved = named("Anna");
        let key = saved.start_friend_game(game);
        open_room(&mut saved, key, [SECRET, Bytes([2; 16])], 0);
        Self::new(saved)
    }

    pub fn reloaded(self) -> Self {
        Self::new(self.saved)
    }

    pub fn stored(&self) -> Option<(GameId, FriendGame)> {
        self.saved.game_in_room(SECRET)
    }

    pub fn game(&self) -> FriendGame {
        self.stored().unwrap().1
    }

    pub fn moves(&self) -> String {
        format_moves(self.game().game.moves())
    }

    pub fn view(&self) -> View {
        self.session.view(&self.saved)
    }

    pub fn apply(&mut self, action: FriendAction) {
        self.saved.act_with_friend(self.stored().unwrap().0, action, self.now);
    }

    pub fn play(&mut self, pit: usize) {
        self.apply(FriendAction::Play(Pit::ALL[pit - 1]));
    }

    pub fn act(&mut self, action: LiveAction) {
        self.session.act(action, &mut self.saved, self.now);
    }
}

/// Lets the browsers talk until none has more to say.
pub fn talk(relay: &mut Vec<String>, browsers: &mut [&mut Browser]) {
    for _ in 0..20 {
        let before = relay.len();
        for browser in &mut *browsers {
            browser.now = relay.len() as u64 + 1;
            let Browser { saved, session, heard, now } = browser;
            relay[*heard..].iter().for_each(|text| session.hear(text, saved, *now));
            *heard = relay.len();
            session.catch_up(saved, *now);
            relay.extend(std::iter::from_fn(|| session.next_post(saved, *now)));
        }
        if relay.len() == before {
            return;
        }
    }
    panic!("they never stop talking");
}

/// Anna hosts Bo.
pub fn seated() -> (Vec<String>, Browser, Browser) {
    let (mut relay, mut anna, mut bo) =
        (Vec::new(), Browser::hosting(&new_game()), Browser::new(named("Bo")));
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    (relay, anna, bo)
}
