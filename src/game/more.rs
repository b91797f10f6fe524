//! *More*: giving up, sharing, the other games, and installing.

use kalaha_play::{GameAction, Names, SaveSlot, link::Link};
use kalaha_present::{
    Page,
    board::Row,
    game::{ShareOption, give_up_warning, share_options, strength_news},
};
use kalaha_rules::{Outcome, Side};
use kalaha_teach::VariationCursor;
use leptos::prelude::*;

use super::{house_dialog::house_button, store::GameStore};
use crate::{
    platform::{focus, random},
    reactive::{Derived, effect, live},
    route,
    services::{History, Notice, Notices, SavedResults, lang, text},
    shared::{InstallOffer, Sharer},
    ui::{Button, Confirm, Dialog, Glyph, icon, link},
};

#[component]
pub fn MoreDialog(open: RwSignal<bool>, house: RwSignal<bool>) -> impl IntoView {
    let (store, sharer, text) = (GameStore::get(), Sharer::get(), text().game);
    let (install, is_giving_up) = (InstallOffer::new(), RwSignal::new(false));
    let share = move |ShareOption { label, detail, link, .. }| {
        let send = move |_| {
            open.set(false);
            sharer.share(&link);
        };
        view! {
            <button class="button option" on:click=send>
                {icon(Glyph::SHARE)} <span>{label} " " <small>{detail}</small></span>
            </button>
        }
        .into_any()
    };
    let page =
        |glyph, label, page| link("button option", Some(glyph), label, route::page_href(page));
    let options = move || {
        let game = store.committed.read();
        let give_up = game.can_give_up().then(|| {
            let ask = move || is_giving_up.set(true);
            Button::new("button option", text.give_up(), ask).icon(Glyph::FLAG).view()
        });
        let other_game = match store.slot {
            Some(SaveSlot::TwoPlayers) => page(Glyph::SCREEN, text.against_computer(), Page::Game),
            _ => page(Glyph::PEOPLE, Page::TwoPlayers.name(lang()), Page::TwoPlayers),
        };
        let friend = page(Glyph::SEND, Page::Friend.name(lang()), Page::Friend);
        let pages =
            [other_game, friend, page(Glyph::HISTORY, Page::Review.name(lang()), Page::Review)];
        let shares = share_options(lang(), &game, store.shown.names.get()).into_iter().map(share);
        let house = store.slot.map(|_| house_button(store, open, house));
        let analyse = store.allows_tips.get().then(|| analyse_button(store));
        pages
            .into_iter()
            .chain(analyse)
            .chain(house)
            .chain(shares)
            .chain(give_up)
            .collect::<Vec<_>>()
            .into_any()
    };
    view! {
        <Dialog open title=text.more()>
            <div class="options">{live(options)} {install.button()}</div>
        </Dialog>
        <ConfirmGivingUp open=is_giving_up />
        {install.directions()}
    }
}

fn analyse_button(store: GameStore) -> AnyView {
    let (text, game) = (text().analysis, store.committed.read().game.clone());
    let is_help = store.slot == Some(SaveSlot::Ordinary) && !game.has_ended();
    let near = store.shown.orientation.get().side(Row::Near);
    let href = route::tree_href(&VariationCursor::of(&game, game.plies()));
    // A link could be opened in another tab, and the help would go unnoticed.
    let (history, href) =
        (History::get(), route::turned(href, Some(near).filter(|it| *it != Side::USUAL)));
    let go = move |_| {
        store.dispatch(GameAction::Analyse);
        history.push(&href);
        focus::scroll_to_top();
    };
    view! {
        <button class="button option" on:click=go>
            {icon(Glyph::BRANCH)}
            <span>{text.open_position()} " " <small>{is_help.then(|| text.counts_as_help())}</small></span>
        </button>
    }
    .into_any()
}

#[component]
fn ConfirmGivingUp(open: RwSignal<bool>) -> impl IntoView {
    let (store, history, text) = (GameStore::get(), History::get(), text().game);
    // The question was about a game that has since ended, or been replaced in another tab.
    let game = Derived::new(move |_| store.committed.with(|it| (it.id, it.can_give_up())));
    effect(move || game.with(|_| open.set(false)));
    let (results, notices) = (SavedResults::get(), Notices::get());
    let give_up = move |()| {
        let (game, seats) = untrack(|| store.committed.with(|it| (it.given_up(), it.seats)));
        let (played, variant) = untrack(|| (store.strength(), store.variant.get()));
        store.dispatch(GameAction::GiveUp { id: random::game_id() });
        if let Some(played) = played {
            let next = untrack(|| results.strength(variant));
            notices.show(Notice::Flash(strength_news(lang(), Outcome::Loss, played, next)));
        }
        history.push(&route::link_href(&Link::Game { game, seats, names: Names::NONE, ply: None }));
        focus::scroll_to_top();
    };
    let detail = move || {
        give_up_warning(lang(), store.slot, results.of(store.committed.read().id).is_some())
    };
    view! {
        <Confirm
            open
            question=text.give_up_question()
            detail=Signal::derive(detail)
            decline=text.keep_playing()
            accept=text.give_up_confirm()
            on_accept=Callback::new(give_up)
        />
    }
}
