//! Del: the whole game, or the position.

use kalaha_present::game::{ShareOption, game_link, share_options};
use leptos::prelude::*;

use super::store::GameStore;
use crate::{
    chrome::Sharer,
    services::{lang, text},
    ui::{Button, Dialog, Glyph},
};

#[derive(Clone, Copy)]
pub struct ShareTool {
    store: GameStore,
    sharer: Sharer,
    is_open: RwSignal<bool>,
}

impl ShareTool {
    pub fn new(store: GameStore) -> Self {
        Self { store, sharer: Sharer::get(), is_open: RwSignal::new(false) }
    }

    pub fn button(self) -> AnyView {
        // A finished game has no position to play on from, so there is nothing to choose.
        let press = move || {
            let game = self.store.committed.read_untracked();
            match game.game.position().is_over() {
                true => self.sharer.share(&game_link(&game)),
                false => self.is_open.set(true),
            }
        };
        Button::new("quiet", text().game.share(), press).icon(Glyph::SHARE).view()
    }

    pub fn dialog(self) -> AnyView {
        let option = move |ShareOption { label, detail, link, .. }| {
            let send = move |_| {
                self.is_open.set(false);
                self.sharer.share(&link);
            };
            view! { <button class="button option" on:click=send>{label} " " <small>{detail}</small></button> }
                .into_any()
        };
        let options = move || share_options(lang(), &self.store.committed.read());
        view! {
            <Dialog open=self.is_open title=text().game.share_title()>
                {options().into_iter().map(option).collect_view()}
            </Dialog>
        }
        .into_any()
    }
}
