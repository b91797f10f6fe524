//! *More*: analysing, house rules, sharing and giving up.

use kalaha_play::{GameAction, Names, SaveSlot, link::Link};
use kalaha_present::{
    board,
    game::{ShareOption, give_up_warning, rating_news, share_options},
};
use kalaha_rules::Side;
use kalaha_teach::VariationCursor;
use leptos::prelude::*;

use super::{house_dialog::house_button, store::GameStore};
use crate::{
    platform::{focus, random},
    reactive::{Derived, effect, live},
    route,
    services::{History, Notice, Notices, SavedResults, lang, text},
    shared::Sharer,
    ui::{Button, Confirm, Dialog, Glyph, Row},
};

#[component]
pub fn MoreDialog(open: RwSignal<bool>, house: RwSignal<bool>) -> impl IntoView {
    let (store, sharer, text) = (GameStore::get(), Sharer::get(), text().game);
    let is_giving_up = RwSignal::new(false);
    let share = move |ShareOption { label, detail, link }| {
        Row { glyph: Glyph::SHARE, label, detail: detail.into_any() }.button(Box::new(move || {
            open.set(false);
            sharer.share(&link);
        }))
    };
    let options = move || {
        let game = store.committed.read();
        let analyse = store.allows_tips.get().then(|| analyse_button(store));
        let to_house = move || {
            open.set(false);
            house.set(true);
        };
        let house = store.slot.map(|_| house_button(store, Box::new(to_house)));
        let shares = share_options(lang(), &game, store.shown.names.get()).into_iter().map(share);
        let give_up = game.can_give_up().then(|| {
            let ask = move || is_giving_up.set(true);
            Button::new("button option", text.give_up(), ask).icon(Glyph::FLAG).view()
        });
        analyse.into_iter().chain(house).chain(shares).chain(give_up).collect::<Vec<_>>().into_any()
    };
    view! {
        <Dialog open title=text.more()><div class="options">{live(options)}</div></Dialog>
        <ConfirmGivingUp open=is_giving_up />
    }
}

fn analyse_button(store: GameStore) -> AnyView {
    let (text, game) = (text().analysis, store.committed.read().game.clone());
    let is_help = store.slot == Some(SaveSlot::Ordinary) && !game.has_ended();
    let near = store.shown.orientation.get().side(board::Row::Near);
    let href = route::tree_href(&VariationCursor::of(&game, game.plies()));
    // A link could be opened in another tab, and the help would go unnoticed.
    let (history, href) =
        (History::get(), route::turned(href, Some(near).filter(|it| *it != Side::USUAL)));
    let detail = is_help.then(|| text.counts_as_help()).into_any();
    Row { glyph: Glyph::BRANCH, label: text.open_position(), detail }.button(Box::new(move || {
        store.dispatch(GameAction::Analyse);
        history.push(&href);
        focus::scroll_to_top();
    }))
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
        let id = store.committed.read_untracked().id;
        store.dispatch(GameAction::GiveUp { id: random::game_id() });
        if let Some((variant, ratings)) = untrack(|| results.ratings_around(id)) {
            notices.show(Notice::Flash(rating_news(lang(), variant, ratings)));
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
