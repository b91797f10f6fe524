//! A whole game on the page, bound to the [`GameStore`] in context.

use kalaha_play::{Action, Opponent, Slot};
use kalaha_rules::Stones;
use leptos::prelude::*;

use super::{
    Board, NorthSeat, controls::Controls, dialog::Confirm, level_picker::LevelPicker,
    status::Status, tools::Tools,
};
use crate::{
    platform::{focus, fullscreen::Fullscreen, site::text, storage},
    store::{Announcer, GameStore, Saved},
    wording::Players,
};

/// `children` stand above the board until North has something to report.
#[component]
pub fn GameView(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let store = GameStore::get();
    let (fullscreen, new_game) = (Fullscreen::new(), NewGame::new(store));
    let players = Memo::new(move |_| Players::from(store.opponent()));
    let thinking = Memo::new(move |_| {
        !store.session.read().is_persons_turn()
            && store.frame.read().scene.is_none()
            && store.ending.read().is_none()
    });

    // The first finished game is the first thing worth keeping.
    Effect::new(move |was_playing: Option<bool>| {
        let is_playing = store.ending.read().is_none();
        if was_playing == Some(true) && !is_playing && store.slot.is_some() {
            storage::ask_to_persist();
        }
        is_playing
    });

    let saved = Saved::get();
    let is_counted =
        move || saved.with_vault(|vault| vault.result(store.session.read().id)).is_some();
    let what_is_lost = move || match store.slot {
        Some(Slot::Ordinary) if is_counted() => text().game.discard_detail_counted(),
        Some(Slot::Ordinary) => text().game.discard_detail(),
        Some(Slot::TwoPlayers) => text().game.discard_detail_uncounted(),
        None => text().game.restart_detail(),
    };

    view! {
        <section class="table game">
            <NorthSeat frame=store.frame players thinking>{children.map(|children| children())}</NorthSeat>
            <Board
                frame=store.frame
                players
                playable=Signal::derive(move || store.opponent().people())
                thinking
                hint=Signal::derive(move || store.tip.read().as_ref().map(|tip| tip.best))
                on_play=move |pit| store.dispatch(Action::Play(pit))
                on_skip=Callback::new(move |()| store.dispatch(Action::Skip))
            />
            <Status players new_game />
            <Controls new_game fullscreen />
        </section>
        <LevelPicker new_game />
        <Tools fullscreen />
        <Confirm
            open=new_game.is_confirming
            question=text().game.discard_question()
            detail=Signal::derive(what_is_lost)
            decline=text().game.keep_playing()
            accept=text().game.discard()
            on_accept=Callback::new(move |()| new_game.start())
        />
    }
}

/// A wish for a new game, which is confirmed first if it would discard someone's moves.
#[derive(Clone, Copy)]
pub(super) struct NewGame {
    store: GameStore,
    announcer: Announcer,
    wish: StoredValue<(Option<Opponent>, Option<Stones>)>,
    is_confirming: RwSignal<bool>,
}

impl NewGame {
    fn new(store: GameStore) -> Self {
        let (wish, is_confirming) = (StoredValue::default(), RwSignal::new(false));
        Self { store, announcer: Announcer::get(), wish, is_confirming }
    }

    /// What is `None` stays as it is.
    pub fn ask(self, opponent: Option<Opponent>, stones: Option<Stones>) {
        self.wish.set_value((opponent, stones));
        if self.store.session.read_untracked().is_under_way() {
            self.is_confirming.set(true);
        } else {
            self.start();
        }
    }

    fn start(self) {
        let (store, (opponent, stones)) = (self.store, self.wish.get_value());
        untrack(|| {
            store.new_game(opponent.unwrap_or(store.opponent()), stones.unwrap_or(store.stones()));
            if let Some(starter) = store.session.read().game.start().turn() {
                let name = Players::from(store.opponent()).subject(starter);
                self.announcer.say(text().game.started(name));
            }
        });
        // The computer may be about to move. A keyboard in the picker must stay in sight, though.
        if !matches!(document().query_selector(".picker :focus-visible"), Ok(Some(_))) {
            focus::reveal(".table");
        }
    }
}
