//! The shared game-state store: one private signal, memos over it, and `dispatch`.

use kalaha_play::{Action, Frame, Opponent, Session, Slot, Table};
use kalaha_protocol::Analysis;
use kalaha_rules::{Level, Position, Stones};
use leptos::prelude::*;

use super::{Engine, Saved, stage::run_clock};
use crate::platform::{random, time};

/// After the page has settled, and before most people's first tap.
const REHEARSAL_MILLIS: u32 = 300;

#[derive(Clone, Copy)]
pub struct GameStore {
    table: RwSignal<Table>,
    saved: Saved,
    /// `None` for a game from a set-up position.
    pub slot: Option<Slot>,
    /// The game as it is committed, which can be ahead of the board.
    pub session: Memo<Session>,
    /// What the board shows.
    pub frame: Memo<Frame>,
    pub tip: Memo<Option<Analysis>>,
    pub awaits_tip: Memo<bool>,
    /// The final position, once the board shows it.
    pub ending: Memo<Option<Position>>,
}

impl GameStore {
    pub fn provide_saved(slot: Slot) {
        Self::provide(
            Saved::get().with_vault(|vault| Table::resume(slot, random::game_id(), vault)),
        );
    }

    /// Without a `level`, the saved choice applies.
    pub fn provide_from(position: Position, level: Option<Level>) {
        let level = level.unwrap_or_else(|| Saved::get().with_vault(|vault| vault.choices().level));
        Self::provide(Table::from_position(position, level, random::game_id()));
    }

    fn provide(table: Table) {
        let slot = table.slot();
        let table = RwSignal::new(table);
        let frame = Memo::new(move |_| table.read().playback().frame());
        let store = Self {
            table,
            saved: Saved::get(),
            slot,
            session: Memo::new(move |_| table.read().session().clone()),
            frame,
            tip: Memo::new(move |_| table.read().tip().cloned()),
            awaits_tip: Memo::new(move |_| table.read().awaits_tip()),
            ending: Memo::new(move |_| Some(frame.read().position()).filter(Position::is_over)),
        };

        let on = |action: Action| Callback::new(move |()| store.dispatch(action.clone()));
        run_clock(frame, on(Action::Tick), on(Action::Skip));
        // On a phone with few cores, a search would hold up the frame that answers a tap.
        let wanted = Memo::new(move |_| {
            let table = table.read();
            table.wanted_query().filter(|_| !table.is_answering_tap())
        });
        Engine::get().serve(wanted, move |answer| store.dispatch(Action::Answer(answer)));
        Effect::new(move || {
            store.saved.track_changes();
            store.dispatch(Action::Sync);
        });
        time::after(REHEARSAL_MILLIS, move || _ = table.try_with_untracked(Table::rehearse));
        provide_context(store);
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn dispatch(self, action: Action) {
        self.table.update(|table| {
            self.saved.with_vault(|vault| table.apply(action, vault, time::now()));
        });
    }

    pub fn opponent(self) -> Opponent {
        self.session.read().opponent
    }

    pub fn stones(self) -> Stones {
        self.session.read().stones().unwrap_or_default()
    }

    pub fn new_game(self, opponent: Opponent, stones: Stones) {
        self.dispatch(Action::NewGame { id: random::game_id(), opponent, stones });
    }
}
