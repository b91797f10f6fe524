//! The quiet row under the game.

use kalaha_link::Link;
use kalaha_play::Slot;
use kalaha_text::Page;
use leptos::prelude::*;

use super::{
    Glyph, Icon, controls::game_link, dialog::Dialog, install::InstallButton, share,
    stats_dialog::StatsDialog,
};
use crate::{
    platform::{
        focus,
        fullscreen::Fullscreen,
        site::{self, lang, text},
    },
    store::GameStore,
};

#[component]
pub fn Tools(fullscreen: Fullscreen) -> impl IntoView {
    let (store, text) = (GameStore::get(), text());
    let (stats, sharing) = (RwSignal::new(false), RwSignal::new(false));
    let tool = |glyph, label: &'static str, act: Box<dyn Fn()>| {
        view! { <button class="quiet" on:click=move |_| act()><Icon glyph />{label}</button> }
    };
    // The header has these where there is room.
    let page_link = |glyph, page: Page| {
        view! { <a class="quiet narrow" href=site::page_href(page)><Icon glyph />{page.name(lang())}</a> }
    };
    let enlarge = move || {
        fullscreen.enter();
        // This button is about to be hidden.
        focus::move_to(focus::BOARD);
    };
    let share = share();
    // A finished game has no position to play on from, so there is nothing to choose.
    let offer_link = move || {
        untrack(|| match store.session.read().game.position().is_over() {
            true => share(&game_link(store)),
            false => sharing.set(true),
        });
    };
    let other_game = match store.slot {
        Some(Slot::TwoPlayers) => {
            let (href, label) = (site::page_href(Page::Game), text.game.against_computer());
            view! { <a class="quiet" href=href><Icon glyph=Glyph::SCREEN />{label}</a> }.into_any()
        }
        _ => page_link(Glyph::PEOPLE, Page::TwoPlayers).into_any(),
    };
    view! {
        <div class="tools">
            {tool(Glyph::EXPAND, text.game.fullscreen(), Box::new(enlarge))}
            {tool(Glyph::CHART, text.stats.title(), Box::new(move || stats.set(true)))}
            {tool(Glyph::SHARE, text.game.share(), Box::new(offer_link))}
            {other_game}
            {page_link(Glyph::HISTORY, Page::Review)}
            <InstallButton />
        </div>
        <StatsDialog open=stats />
        <ShareDialog open=sharing />
    }
}

#[component]
fn ShareDialog(open: RwSignal<bool>) -> impl IntoView {
    let (store, share, text) = (GameStore::get(), share(), text().game);
    let option = move |label: &'static str, detail: &'static str, link: Link| {
        let send = move |_| {
            open.set(false);
            share(&link);
        };
        view! { <button class="button option" on:click=send>{label} " " <small>{detail}</small></button> }
    };
    let options = move || {
        let (position, level) = (store.session.read().game.position(), store.opponent().level());
        let has_moves = store.session.read().game.plies() > 0;
        let game = || option(text.share_game(), text.share_game_detail(), game_link(store));
        let link = Link::Position { position, level };
        let from_here = || option(text.share_position(), text.share_position_detail(), link);
        (has_moves.then(game), (!position.is_over()).then(from_here))
    };
    view! { <Dialog open title=text.share_title()>{options}</Dialog> }
}
