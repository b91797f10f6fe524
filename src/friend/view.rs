//! A game by links or on a call, on the page.

use kalaha_play::{Arrival, FriendAction, FriendGame, GameId, Stage, TurnMessage, Way};
use kalaha_present::friend::friend_note;
use leptos::prelude::*;

use super::{
    controls::{controls, tools},
    discrepancy::AskAboutLink,
    live::Starter,
    paste::paste_field,
    store::FriendStore,
    table::{Table, name_fields},
};
use crate::{
    platform::fullscreen::Fullscreen,
    reactive::{Derived, live},
    services::{lang, text},
    ui::Button,
};

/// `link` is the message that has just been opened, and what it was to the game.
#[component]
pub fn FriendTable(
    key: GameId,
    kept: FriendGame,
    link: Option<(TurnMessage, Arrival)>,
) -> impl IntoView {
    let is_on_call = kept.way == Way::Call;
    let store = FriendStore::new(key, kept, link.as_ref().map(|(_, arrival)| *arrival));
    let fullscreen = Fullscreen::new();
    let note = Derived::new(move |_| {
        friend_note(lang(), &store.kept.read(), &store.shown.frame.read(), store.arrival.get())
    });
    let question = link.filter(|(_, arrival)| arrival.needs_asking());
    view! {
        {Table { store, fullscreen, note, connection: None, controls: controls(store, fullscreen) }.view()}
        {tools(store, fullscreen, text().friend.give_up_detail(), ().into_any())}
        <div class="friend-more">{(!is_on_call).then(|| link_offers(store))} {name_fields(store)}</div>
        {question.map(|(message, _)| view! { <AskAboutLink store message /> }.into_any())}
    }
}

fn link_offers(store: FriendStore) -> AnyView {
    let text = text();
    let is_assumed = Derived::new(move |_| store.kept.read().is_side_assumed);
    let change_sides = move || {
        let change = move || {
            store.arrival.set(None);
            store.act(FriendAction::ChangeSides);
        };
        is_assumed
            .get()
            .then(|| Button::new("quiet", text.friend.change_sides(), change).view())
            .into_any()
    };
    let paste = move || (store.stage.get() >= Stage::Waiting).then(paste_field).into_any();
    let (starter, goes_on) =
        (Starter::get(), Derived::new(move |_| !store.kept.read().game.has_ended()));
    let go_live = move || {
        let offer = |starter: Starter| {
            let button = Button::new("button", text.live.go_live(), move || {
                starter.go_live(Box::new(move || store.key));
            });
            view! { {button.view()} <p class="fine">{text.live.privacy()}</p> }.into_any()
        };
        starter.filter(|_| goes_on.get()).map(offer).into_any()
    };
    vec![live(change_sides), live(paste), live(go_live)].into_any()
}
