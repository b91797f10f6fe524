//! *House rules*: the saved choice. A game under way keeps its rules, and any other makes room for
//! a new one.

use kalaha_present::{game::NewGameWish, house::now_and_next};
use leptos::prelude::*;

use super::{new_game::NewGame, store::GameStore};
use crate::{
    reactive::{Derived, live, live_text},
    services::{SavedNextGame, lang, text},
    shared::RulesPicker,
    ui::{Button, Dialog},
};

/// Names the rules, and leads to *House rules*.
pub fn house_button(store: GameStore, press: Box<dyn Fn()>) -> AnyView {
    let saved = SavedNextGame::get();
    let rules =
        Derived::new(move |_| now_and_next(lang(), store.variant.get(), saved.read().variant));
    RulesPicker::button(rules, press)
}

#[component]
pub fn HouseDialog(open: RwSignal<bool>, new_game: NewGame) -> impl IntoView {
    let (house, store) = (SavedNextGame::get(), GameStore::get());
    let (text, picker) = (text().house, text().opponent);
    let chosen = Derived::new(move |_| house.read().variant);
    let on_choose = Callback::new(move |variant| {
        house.change(&|next| next.variant = variant);
        if !store.committed.read_untracked().is_under_way() {
            new_game.ask(NewGameWish::default());
        }
    });
    let waits = Derived::new(move |_| store.variant.get() != chosen.get());
    let start_now = move || {
        open.set(false);
        new_game.ask(NewGameWish::default());
    };
    let start_now = move || {
        waits.get().then(|| Button::new("button", text.start_now(), start_now).view()).into_any()
    };
    let status = move || (if waits.get() { picker.from_next_game() } else { "" }).into();
    view! {
        <Dialog open title=text.title()>
            {RulesPicker { chosen, on_choose, has_start: true }.view()}
            <div class="sheet-foot">
                <p class="fine" role="status">{live_text(status)}</p>
                <div class="actions">
                    {live(start_now)}
                    {Button::new("button primary", picker.done(), move || open.set(false)).view()}
                </div>
            </div>
        </Dialog>
    }
}
