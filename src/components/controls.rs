//! The buttons under the board, and their keys.

use kalaha_link::Link;
use kalaha_play::Action;
use leptos::prelude::*;

use super::{Glyph, Icon, game_view::NewGame};
use crate::{
    platform::{
        fullscreen::Fullscreen,
        keys,
        site::{self, lang, text},
    },
    store::{Announcer, GameStore, Saved},
    wording::Players,
};

#[component]
pub fn Controls(new_game: NewGame, fullscreen: Fullscreen) -> impl IntoView {
    let (store, saved, announcer) = (GameStore::get(), Saved::get(), Announcer::get());
    let text = text().game;
    let can_undo = Memo::new(move |_| store.session.read().person_has_moved());
    let undo = move || {
        if can_undo.get_untracked() {
            store.dispatch(Action::Undo);
            let session = store.session.read_untracked();
            let board = Players::from(session.opponent).describe(&session.game.position());
            announcer.say(format!("{} {board}", text.undone()));
        }
    };
    let ask_tip = move || store.dispatch(Action::AskTip);
    keys::on_key(move |event| {
        let is_tip =
            keys::plain_key(event).as_deref() == Some("t") && saved.settings_untracked().shortcuts;
        keys::is_undo(event).then(undo).or_else(|| is_tip.then(ask_tip)).is_some()
    });

    let tip_or_review = move || match store.ending.get() {
        None => view! {
            <button class="button" aria-keyshortcuts="T" on:click=move |_| ask_tip()>
                <Icon glyph=Glyph::TIP />
                {text.tip()}
            </button>
        }
        .into_any(),
        Some(_) => view! {
            <a class="button" href=move || site::href(&game_link(store).path(lang()))>
                <Icon glyph=Glyph::REVIEW />
                {text.review()}
            </a>
        }
        .into_any(),
    };
    view! {
        <div class="controls">
            // A `disabled` button would lose the focus.
            <button
                class="button"
                aria-disabled=move || (!can_undo.get()).then_some("true")
                aria-keyshortcuts="Control+Z"
                on:click=move |_| undo()
            >
                <Icon glyph=Glyph::UNDO />
                {text.undo()}
            </button>
            {tip_or_review}
            <button
                class="button"
                class:primary=move || store.ending.read().is_some()
                on:click=move |_| new_game.ask(None, None)
            >
                <Icon glyph=Glyph::NEW />
                {text.new_game()}
            </button>
            <Show when=move || fullscreen.is_on()>
                <button
                    class="button"
                    aria-label=text.leave_fullscreen_label()
                    on:click=move |_| fullscreen.exit()
                >
                    <Icon glyph=Glyph::SHRINK />
                    {text.leave_fullscreen()}
                </button>
            </Show>
        </div>
    }
}

pub(super) fn game_link(store: GameStore) -> Link {
    let session = store.session.read();
    Link::Game { game: session.game.clone(), level: session.opponent.level(), ply: None }
}
