//! The game-state store: one private signal, what the views read of it, and `dispatch`.

use kalaha_play::{Frame, GameAction, GameId, LiveGame, SaveSlot, SavedGame};
use kalaha_rules::{Pit, Seats};
use leptos::prelude::*;

use crate::{
    board::ShownGame,
    platform::time,
    services::{EngineClient, SavedGames, effect, lang, run_clock},
};

/// After the page has settled, and before most people's first tap.
const WARM_UP_MILLIS: u32 = 300;

#[derive(Clone, Copy)]
pub struct GameStore {
    live: RwSignal<LiveGame>,
    games: SavedGames,
    /// `None` for a game from a set-up position.
    pub slot: Option<SaveSlot>,
    /// What such a game waits under, once it has a move.
    pub key: Memo<Option<GameId>>,
    /// The game as it stands, which can be ahead of the board.
    pub committed: Memo<SavedGame>,
    pub shown: ShownGame,
    /// The pit that Tip marks, and why.
    pub tip: Memo<Option<(Pit, String)>>,
    pub awaits_tip: Memo<bool>,
    pub awaits_computer: Memo<bool>,
    /// Whether the board shows the end of the game.
    pub is_over: Memo<bool>,
    /// Whether the player is being asked about discarding the game.
    pub is_in_question: RwSignal<bool>,
}

impl GameStore {
    pub fn provide(live: LiveGame) -> Self {
        let slot = live.slot();
        let live = RwSignal::new(live);
        let frame: Memo<Frame> = Memo::new(move |_| live.read().playback().frame());
        let store = Self {
            live,
            games: SavedGames::get(),
            slot,
            key: Memo::new(move |_| live.read().key()),
            committed: Memo::new(move |_| live.read().committed().clone()),
            shown: ShownGame::new(frame, Memo::new(move |_| live.read().committed().seats)),
            tip: Memo::new(move |_| {
                let live = live.read();
                let (tip, position) = (live.tip()?, live.committed().game.position());
                Some((tip.best, kalaha_teach::tip_line(lang(), position, tip)))
            }),
            awaits_tip: Memo::new(move |_| live.read().awaits_tip()),
            awaits_computer: Memo::new(move |_| live.read().awaits_computer()),
            is_over: Memo::new(move |_| frame.read().position().is_over()),
            is_in_question: RwSignal::new(false),
        };

        let on = |action: GameAction| Callback::new(move |()| store.dispatch(action.clone()));
        // The question says that the game will not count, so it must not end meanwhile.
        let is_paused = Memo::new(move |_| {
            store.is_in_question.get() && store.committed.read().game.position().is_over()
        });
        run_clock(frame, is_paused.into(), on(GameAction::Tick), on(GameAction::Skip));
        // On a phone with few cores, a search would hold up the frame that answers a tap.
        let wanted = Memo::new(move |_| {
            let live = live.read();
            live.wanted_query().filter(|_| !live.is_answering_tap())
        });
        EngineClient::get().serve(wanted, move |it| store.dispatch(GameAction::Answer(it)));
        effect(move || {
            store.games.track_other_tabs();
            store.dispatch(GameAction::Sync);
        });
        time::after_unless_gone(WARM_UP_MILLIS, move || live.read_untracked().warm_up());
        provide_context(store);
        store
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn dispatch(self, action: GameAction) {
        self.games.apply(&mut self.live.write(), action);
    }

    pub fn seats(self) -> Seats {
        self.shown.seats.get()
    }
}
