//! The game-state store: one private signal, what the views read of it, and `dispatch`.

use kalaha_play::{GameAction, GameId, LiveGame, Names, RunningScore, SaveSlot, SavedGame};
use kalaha_present::{
    board::{Frame, Pause},
    game::Warning,
    reasons::Tip,
    words::Narrator,
};
use kalaha_rules::{Seats, Variant};
use kalaha_teach::Reason;
use leptos::prelude::*;

use crate::{
    board::{ShownGame, explain_first_times},
    platform::{page, time},
    reactive::{Derived, effect},
    services::{
        EngineClient, SavedGames, SavedResults, SavedSettings, SavedTwoPlayers, lang, run_clock,
        text,
    },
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
    pub key: Derived<Option<GameId>>,
    /// The game as it stands, which can be ahead of the board.
    pub committed: Derived<SavedGame>,
    pub variant: Derived<Variant>,
    pub shown: ShownGame,
    pub tip: Derived<Option<Tip>>,
    /// What the coach says of the move on the board.
    pub warning: Derived<Option<Warning>>,
    pub awaits_tip: Derived<bool>,
    pub awaits_computer: Derived<bool>,
    pub is_auto_finishing: Derived<bool>,
    /// Whether the board shows the end of the game.
    pub is_over: Derived<bool>,
    /// Whether two people sit across from each other.
    pub is_facing: Derived<bool>,
    pub allows_tips: Derived<bool>,
    /// Their games so far.
    pub score: Derived<RunningScore>,
    engine: EngineClient,
    /// Whether the player is being asked about discarding the game.
    pub is_in_question: RwSignal<bool>,
}

impl GameStore {
    pub fn provide(mut live: LiveGame) -> Self {
        let (slot, settings) = (live.slot(), SavedSettings::get());
        live.switch_coach(settings.untracked().coach);
        let live = RwSignal::new(live);
        let frame: Derived<Frame> = Derived::new(move |_| Frame::of(live.read().playback()));
        let (table, results) = (SavedTwoPlayers::get(), SavedResults::get());
        let table =
            Derived::new(move |_| (slot == Some(SaveSlot::TwoPlayers)).then(|| table.current()));
        let (games, is_over) =
            (SavedGames::get(), Derived::new(move |_| frame.read().position().is_over()));
        let committed = Derived::new(move |_| live.read().committed().clone());
        // A name that is changed after a game is for the next one.
        let names = Derived::new(move |_| match table.get() {
            Some(it) if is_over.get() => {
                games.names_at_finish(&committed.read()).unwrap_or(it.names)
            }
            table => table.map_or(Names::NONE, |it| it.names),
        });
        let allows_tips = Derived::new(move |_| table.get().is_none_or(|it| it.tips));
        // A touch screen is one that can lie on a table.
        let is_touched = page::matches_media("(pointer: coarse)");
        let (engine, is_auto_finishing) =
            (EngineClient::get(), Derived::new(move |_| live.read().is_auto_finishing()));
        let pause = Derived::new(move |_| match live.read() {
            live if live.objection().is_some() => Pause::Coach,
            live if live.awaits_computer() && !engine.has_failed() => Pause::Engine,
            _ => Pause::None,
        });
        let shown = ShownGame {
            names,
            pause,
            explanation: explain_first_times(frame, is_auto_finishing),
            ..ShownGame::new(frame, Derived::new(move |_| live.read().committed().seats))
        };
        let store = Self {
            live,
            games,
            slot,
            key: Derived::new(move |_| live.read().key()),
            committed,
            variant: Derived::new(move |_| {
                let live = live.read();
                let mixed = slot.and(live.committed().setup()).is_some_and(|it| it.variant.mixed);
                Variant { mixed, rules: live.committed().game.start().rules() }
            }),
            shown,
            tip: Derived::new(move |_| {
                let live = live.read();
                let tip = live.tip().filter(|_| allows_tips.get())?;
                Some(Tip::of(narrator(&live), live.committed().game.position(), tip))
            }),
            warning: Derived::new(move |_| {
                let live = live.read();
                Some(Warning::of(narrator(&live), live.objection()?))
            }),
            awaits_tip: Derived::new(move |_| live.read().awaits_tip()),
            awaits_computer: Derived::new(move |_| live.read().awaits_computer()),
            is_auto_finishing,
            is_over,
            is_facing: Derived::new(move |_| {
                table.get().is_some_and(|it| it.facing.unwrap_or(is_touched))
            }),
            allows_tips,
            score: Derived::new(move |_| {
                table.get().map(|_| results.running_score(names.get())).unwrap_or_default()
            }),
            engine,
            is_in_question: RwSignal::new(false),
        };

        let on = |action: GameAction| Callback::new(move |()| store.dispatch(action.clone()));
        // The question says that the game will not count, so it must not end meanwhile.
        let is_paused = Derived::new(move |_| {
            store.is_in_question.get() && store.committed.read().game.position().is_over()
        });
        run_clock(frame, is_paused, on(GameAction::Tick), on(GameAction::Skip));
        // On a phone with few cores, a search would hold up the frame that answers a tap.
        let wanted = Derived::new(move |_| {
            let live = live.read();
            live.wanted_request().filter(|_| !live.is_answering_tap())
        });
        store.engine.serve(wanted, move |it| store.dispatch(GameAction::Answer(it)));
        effect(move || {
            store.games.track_other_tabs();
            store.dispatch(GameAction::Sync);
        });
        effect(move || live.write().switch_coach(settings.read().coach));
        time::after_unless_gone(WARM_UP_MILLIS, move || {
            std::hint::black_box(Frame::of(&live.read_untracked().warm_up()));
        });
        provide_context(store);
        store
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn dispatch(self, action: GameAction) {
        self.games.apply(&mut self.live.write(), action);
    }

    /// The tip, or that one is on its way.
    pub fn tip_line(self) -> Option<String> {
        let is_finding = || self.awaits_tip.get() && !self.engine.has_failed();
        let tip = self.tip.read().as_ref().map(|tip| tip.line.clone());
        tip.or_else(|| is_finding().then(|| text().game.finding_tip().into()))
    }

    /// The one that the coach or the tip gives.
    pub fn reason(self) -> Option<Reason> {
        let warned = self.warning.read().as_ref().map(|warning| warning.reason.clone());
        warned.or_else(|| self.tip.read().as_ref()?.reason.clone())
    }

    pub fn names_a_pit(self) -> bool {
        self.warning.read().is_some() || self.tip.read().is_some()
    }

    /// Whether the board waits for the player's first move, with nothing else to say.
    pub fn is_untouched(self) -> bool {
        let game = self.committed.read();
        game.game.plies() == 0 && game.is_persons_turn() && self.tip.read().is_none()
    }

    pub fn seats(self) -> Seats {
        self.shown.seats.get()
    }
}

fn narrator(live: &LiveGame) -> Narrator {
    Narrator::new(lang(), live.committed().seats)
}
