//! The front page: the game first, and the text about it below.

use kalaha_link::Link;
use kalaha_play::Slot;
use kalaha_rules::{Level, Position};
use kalaha_text::Page;
use leptos::{html, prelude::*};
use leptos_router::{NavigateOptions, components::Redirect};

use crate::{
    components::{BadLink, GameView, use_link},
    platform::site::{self, lang, text},
    store::{GameStore, Saved},
};

#[component]
pub fn GamePage() -> impl IntoView {
    let link = use_link();
    let game = move || match link.get() {
        Ok(None) => view! { <SavedGame /> }.into_any(),
        Ok(Some(Link::Position { position, level })) => {
            view! { <PositionGame position level /> }.into_any()
        }
        Ok(Some(other)) => {
            let options = NavigateOptions { replace: true, resolve: false, ..Default::default() };
            view! { <Redirect path=site::href(&other.path(lang())) options /> }.into_any()
        }
        Err(error) => view! { <BadLink error /> }.into_any(),
    };
    let under_game = NodeRef::<html::Div>::new();
    under_game.on_load(|holder| _ = site::guide().map(|guide| holder.append_child(&guide)));
    view! {
        <h1 class="unseen">{Page::Game.title(lang())}</h1>
        {game}
        <div node_ref=under_game></div>
    }
}

#[component]
fn SavedGame() -> impl IntoView {
    GameStore::provide_saved(Slot::Ordinary);
    let (store, saved) = (GameStore::get(), Saved::get());
    let is_first_visit = saved.with_vault(|vault| vault.session(Slot::Ordinary).is_none())
        && saved.progress().read_untracked().lessons.is_empty();
    view! {
        <GameView>
            <Show when=move || is_first_visit && store.session.read().game.plies() == 0>
                <a class="quiet offer" href=site::page_href(Page::Lessons)>
                    {text().game.lesson_offer()}
                </a>
            </Show>
        </GameView>
    }
}

#[component]
fn PositionGame(position: Position, level: Option<Level>) -> impl IntoView {
    GameStore::provide_from(position, level);
    let store = GameStore::get();
    let is_untouched = move || {
        let session = store.session.read();
        session.game.plies() == 0 && session.is_persons_turn()
    };
    view! {
        <GameView>
            <Show when=is_untouched>
                <p class="fine set-position">{text().game.from_position_briefly()}</p>
            </Show>
        </GameView>
        <p class="aside">
            {text().game.from_position()} " "
            <a class="quiet" href=site::page_href(Page::Game)>{text().game.to_own_game()}</a>
        </p>
    }
}
