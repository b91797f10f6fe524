//! A wish for a new game, which is confirmed first if it would discard someone's moves.

use kalaha_present::game::{NewGameWish, discard_warning};
use kalaha_rules::Computer;
use leptos::prelude::*;

use super::store::GameStore;
use crate::{
    platform::{focus, random},
    reactive::{Derived, effect},
    services::{Announcer, SavedNextGame, SavedResults, lang, text},
    ui::Confirm,
};

#[derive(Clone, Copy)]
pub struct NewGame {
    store: GameStore,
    announcer: Announcer,
    results: SavedResults,
    next_game: SavedNextGame,
    wish: StoredValue<NewGameWish>,
    is_confirming: RwSignal<bool>,
}

impl NewGame {
    pub fn new(store: GameStore) -> Self {
        let (wish, is_confirming) = (StoredValue::default(), store.is_in_question);
        // The question was about a game that another tab has since replaced.
        let id = Derived::new(move |_| store.committed.read().id.seed());
        effect(move || id.with(|_| is_confirming.set(false)));
        let (results, next_game) = (SavedResults::get(), SavedNextGame::get());
        Self { store, announcer: Announcer::get(), results, next_game, wish, is_confirming }
    }

    pub fn ask(self, wish: NewGameWish) {
        self.wish.set_value(wish);
        if self.store.committed.read_untracked().is_under_way() {
            self.is_confirming.set(true);
        } else {
            self.start();
        }
    }

    fn start(self) {
        let store = self.store;
        untrack(|| {
            let wish = self.wish.get_value();
            if let Some(Computer::Adaptive(strength)) =
                wish.computer.filter(|_| store.slot.is_some())
            {
                let variant = self.next_game.untracked().variant;
                let is_own = strength == self.results.rating(variant).now();
                self.results.fix_strength(variant, (!is_own).then_some(strength));
            }
            let action = wish.action(&store.committed.read(), random::game_id());
            store.dispatch(action);
            if let Some(starter) = store.committed.read().game.start().turn() {
                self.announcer.say(&text().game.started(store.shown.narrator().subject(starter)));
            }
        });
        // The computer may be about to move.
        focus::reveal(".table");
    }
}

#[component]
pub fn ConfirmNewGame(new_game: NewGame) -> impl IntoView {
    let (store, results, text) = (new_game.store, SavedResults::get(), text().game);
    let detail = move || {
        let game = store.committed.read();
        discard_warning(lang(), &game, store.slot, results.of(game.id).is_some())
    };
    view! {
        <Confirm
            open=new_game.is_confirming
            question=text.discard_question()
            detail=Signal::derive(detail)
            decline=text.keep_playing()
            accept=text.discard()
            on_accept=Callback::new(move |()| new_game.start())
        />
    }
}
